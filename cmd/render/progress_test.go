package render

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressShowsOnlySlowWorkAndClearsItsLine(t *testing.T) {
	shown := func(terminal bool, took time.Duration) string {
		var out strings.Builder
		synctest.Test(t, func(*testing.T) {
			progress := Style{terminal: terminal}.Progress(&out, "Running")
			time.Sleep(took)
			progress.Stop()
		})
		return out.String()
	}
	if quick, piped := shown(true, 400*time.Millisecond), shown(false, time.Minute); quick+piped != "" {
		t.Errorf("quick work shows %q, and a pipe gets %q", quick, piped)
	}
	if slow := shown(true, 2050*time.Millisecond); !strings.HasSuffix(slow, " Running 2s\r\x1b[K") {
		t.Errorf("slow work shows %q", slow)
	}
}
