package render

import (
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/lipgloss/v2"
)

// Progress shows that slow work goes on. Quick work shows nothing.
type Progress struct {
	step atomic.Pointer[string]
	// Stop clears the line. It may be called again.
	Stop func()
}

// Progress redraws one line on a terminal. Elsewhere it writes a line now and then, and only for work
// that has steps.
func (s Style) Progress(out io.Writer, doing string) *Progress {
	p, began, quit, done := &Progress{}, time.Now(), make(chan struct{}), make(chan struct{})
	p.Stop = sync.OnceFunc(func() {
		close(quit)
		<-done
	})
	wait, again := 500*time.Millisecond, 100*time.Millisecond
	if !s.terminal {
		wait, again = 2*time.Second, 5*time.Second
	}
	go func() {
		defer close(done)
		for frame := 0; ; frame, wait = frame+1, again {
			select {
			case <-quit:
				if frame > 0 && s.terminal {
					fmt.Fprint(out, "\r\x1b[K")
				}
				return
			case <-time.After(wait):
			}
			line, step := doing, p.step.Load()
			if step != nil {
				line += *step
			}
			if s.terminal {
				// A line that wrapped could not be redrawn.
				fmt.Fprintf(out, "\r\x1b[K%c %s %s", []rune("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏")[frame%10], lipgloss.NewStyle().MaxWidth(60).Render(line), s.faint(time.Since(began).Truncate(time.Second).String()))
			} else if step != nil {
				fmt.Fprintln(out, line)
			}
		}
	}()
	return p
}

// Step says what is being worked on.
func (p *Progress) Step(what string, done, all int) {
	p.step.Store(new(fmt.Sprintf(" %d/%d: %s", done+1, all, Safe(what))))
}
