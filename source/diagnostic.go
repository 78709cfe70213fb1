package source

import "fmt"

// Severity is the weight of a diagnostic or a finding.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// Diagnostic is a message about a place in a file.
type Diagnostic struct {
	File     *File
	Pos      Pos
	Severity Severity
	Message  string
}

// Error returns the diagnostic as file:line:col: severity: message.
func (d Diagnostic) Error() string {
	line, col := d.File.Position(d.Pos)
	return fmt.Sprintf("%s:%d:%d: %s: %s", d.File.Name, line, col, d.Severity, d.Message)
}

// Position is a place in a source file. With no Line it is nowhere.
type Position struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column,omitempty"`
}

// String returns file:line:column, less a column that is not known.
func (p Position) String() string {
	if p.Column == 0 {
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}
