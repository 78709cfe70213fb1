package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"

	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/source"
)

// style is the parameter of a terminal's SGR sequence.
type style string

// The styles.
const (
	plain   style = ""
	bold    style = "1"
	faint   style = "2"
	red     style = "31"
	green   style = "32"
	yellow  style = "33"
	blue    style = "34"
	magenta style = "35"
	cyan    style = "36"
)

// printer is a buffered stream for people to read. What is written to it loses
// its control characters, so styled is the only source of escape sequences.
// A failure to write shows at flush.
type printer struct {
	// raw is the stream itself, for output that must not be altered.
	raw              io.Writer
	buffer           *bufio.Writer
	terminal, colour bool
}

func newPrinter(w io.Writer) *printer {
	p := &printer{raw: w, buffer: bufio.NewWriter(w)}
	if f, ok := w.(*os.File); ok && term.IsTerminal(f.Fd()) {
		p.terminal = true
		p.colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	}
	return p
}

func (p *printer) Write(data []byte) (int, error) { return safetext.Writer(p.buffer).Write(data) }

func (p *printer) flush() error { return p.buffer.Flush() }

func (p *printer) printf(format string, args ...any) { p.styled(plain, format, args...) }

// styled is printf in a style, if the stream has colour.
func (p *printer) styled(s style, format string, args ...any) {
	text := safetext.Text(fmt.Sprintf(format, args...))
	if p.colour && s != plain {
		text = "\x1b[" + string(s) + "m" + text + "\x1b[m"
	}
	_, _ = p.buffer.WriteString(text) // the buffer keeps the error for flush
}

// json prints a value as indented JSON.
func (p *printer) json(value any) error {
	encoder := json.NewEncoder(&jsonEscaper{p})
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// jsonEscaper spells DEL, the one control character that neither the encoder nor
// the printer would spell in a way that JSON allows.
type jsonEscaper struct{ p *printer }

func (e *jsonEscaper) Write(data []byte) (int, error) {
	e.p.printf("%s", strings.ReplaceAll(string(data), "\x7f", `\u007f`))
	return len(data), nil
}

// message prints "place: severity: text".
func (p *printer) message(place string, severity source.Severity, text string) {
	colour := cyan
	switch severity {
	case source.Error:
		colour = red
	case source.Warning:
		colour = magenta
	case source.Note:
	}
	p.styled(bold, "%s: ", safetext.Line(place))
	p.styled(bold+";"+colour, "%s: ", severity)
	p.printf("%s\n", text)
}

// diagnostic prints a diagnostic, with its line and a caret.
func (p *printer) diagnostic(d source.Diagnostic) {
	line, col := d.File.Position(d.Pos)
	p.message(fmt.Sprintf("%s:%d:%d", d.File.Name, line, col), d.Severity, d.Message)
	p.excerpt(d.File.Line(line), col)
}

// excerpt prints a line, or the part of a long one around a column, and a caret
// under that column.
func (p *printer) excerpt(line string, col int) {
	const reach = 100 // bytes on each side
	if strings.TrimSpace(line) == "" {
		return
	}
	at := min(max(col-1, 0), len(line))
	before, after := line[:at], line[at:]
	if len(before) > reach {
		before = "..." + before[runeStart(before, len(before)-reach):]
	}
	if len(after) > reach {
		after = after[:runeStart(after, reach)] + "..."
	}
	before = safetext.Line(before)
	p.printf("%s%s\n%*s", before, safetext.Line(after), ansi.StringWidth(before), "")
	p.styled(bold+";"+green, "^")
	p.printf("\n")
}

// runeStart returns the start of the character that holds byte i.
func runeStart(s string, i int) int {
	for i > 0 && !utf8.RuneStart(s[i]) {
		i--
	}
	return i
}

// withoutPath returns the cause of a file error, for a message that names the
// file in its own way.
func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}

// paragraph prints text wrapped to 80 columns, with each line indented.
func (p *printer) paragraph(indent, text string) {
	line := indent
	for _, word := range strings.Fields(text) {
		if line != indent && len(line)+len(word) > 80 {
			p.printf("%s\n", line[:len(line)-1])
			line = indent
		}
		line += word + " "
	}
	p.printf("%s\n", strings.TrimRight(line, " "))
}
