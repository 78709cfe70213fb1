package export

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"strings"
	"sync"
)

//go:embed page
var files embed.FS

// The files of the script and of the style sheets, in the order that they are joined.
var (
	scriptFiles = []string{
		"dom.js", "data.js", "text.js", "compare.js", "plain.js", "state.js",
		"pane.js", "module.js", "diff.js", "source.js", "rows.js", "flow.js", "twin.js", "lesson.js",
		"layout.js", "header.js", "story.js", "dialog.js", "moves.js", "search.js", "keys.js", "main.js",
	}
	walkStyles  = []string{"theme.css", "frame.css", "panes.css"}
	indexStyles = []string{"theme.css", "index.css"}
)

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(files, "page/*.html"))
})

// joined returns some of the page's files as one text, with the line endings that a browser hashes.
func joined(names []string) string {
	var all strings.Builder
	for _, name := range names {
		text, err := files.ReadFile("page/" + name)
		if err != nil {
			panic(err)
		}
		all.WriteString("\n" + strings.ReplaceAll(string(text), "\r\n", "\n"))
	}
	return all.String()
}

// frame is what every page has around its content.
type frame struct {
	Title  string
	Policy string
	Style  template.CSS
	Script template.JS
}

// newFrame returns a frame whose policy allows its style and its script, and nothing else.
func newFrame(title, style, script string) frame {
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	policy := fmt.Sprintf("default-src 'none'; style-src %s; img-src data:; base-uri 'none'; form-action 'none'",
		hash(style))
	if script != "" {
		policy += "; require-trusted-types-for 'script'; script-src " + hash(script)
	}
	return frame{title, policy, template.CSS(style), template.JS(script)}
}

// Write writes the page. The same input gives the same bytes.
func (p *Page) Write(w io.Writer) error {
	return templates().ExecuteTemplate(w, "walk.html", struct {
		frame
		About, Index string
		Data         *data
	}{newFrame(p.title, joined(walkStyles), joined(scriptFiles)), p.about, p.index, &p.data})
}

func writeIndex(w io.Writer, chapters []chapter) error {
	return templates().ExecuteTemplate(w, "index.html", struct {
		frame
		Chapters []chapter
	}{newFrame("How OpenMP is lowered", joined(indexStyles), ""), chapters})
}
