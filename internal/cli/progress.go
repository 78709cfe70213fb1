package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/charmbracelet/x/ansi"

	"github.com/ompscope/ompscope/internal/safetext"
)

// progress is one line on a terminal that counts finished inputs. Several
// goroutines may advance it.
type progress struct {
	lock        sync.Mutex
	out         io.Writer
	verb        string
	done, total int
}

// newProgress starts a count on standard error. It shows only on a terminal, and
// not among the lines of --verbose.
func (a *app) newProgress(verb string, total int) *progress {
	p := &progress{out: io.Discard, verb: verb, total: total}
	if a.stderr.terminal && !a.verbose && os.Getenv("TERM") != "dumb" {
		p.out = a.stderr.raw
	}
	p.show(fmt.Sprintf("%s 0 of %d", verb, total))
	return p
}

func (p *progress) advance(name string) {
	const room = 30 // so that the line does not wrap
	p.lock.Lock()
	defer p.lock.Unlock()
	p.done++
	name = ansi.Truncate(safetext.Line(filepath.Base(name)), room, "...")
	p.show(fmt.Sprintf("%s %d of %d: %s", p.verb, p.done, p.total, name))
}

func (p *progress) clear() { p.show("") }

func (p *progress) show(line string) {
	_, _ = io.WriteString(p.out, "\r"+ansi.EraseEntireLine+line) // the work matters more than its display
}
