// Package render writes results and problems for people and for other tools.
package render

import (
	"os"
	"strconv"
	"strings"
	"unicode"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
)

// Style colours text for a terminal. The zero value leaves it plain.
type Style struct {
	terminal, coloured bool
}

// For returns the style of a file: coloured only on a terminal, and not under NO_COLOR.
func For(file *os.File) Style {
	if info, err := file.Stat(); err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return Style{}
	}
	return Style{terminal: true, coloured: colorprofile.Env(os.Environ()) >= colorprofile.ANSI}
}

// The terminal's own colours, which suit its theme.
const (
	plain  = ""
	red    = "1"
	green  = "2"
	yellow = "3"
	blue   = "4"
)

func (s Style) bold(colour, text string) string {
	if !s.coloured {
		return text
	}
	return lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Color(colour)).Render(text)
}

func (s Style) faint(text string) string {
	if !s.coloured {
		return text
	}
	return lipgloss.NewStyle().Faint(true).Render(text)
}

// Safe spells out the characters by which text could move the cursor, recolour a terminal or
// reorder what follows it.
func Safe(text string) string {
	if !strings.ContainsFunc(text, controls) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if controls(r) {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func controls(r rune) bool {
	return unicode.IsControl(r) || (r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r))
}

// safeLines is Safe for text whose line ends are its own.
func safeLines(text, indent string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\t", "    "), "\n")
	for i, line := range lines {
		lines[i] = Safe(line)
	}
	return strings.Join(lines, "\n"+indent)
}

// Verbatim is exact where it goes to a file or a pipe, and safe to show on a terminal.
func (s Style) Verbatim(text string) string {
	if !s.terminal {
		return text
	}
	return safeLines(text, "")
}
