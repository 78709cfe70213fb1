// Package intrinsic knows the signature and the attributes of each of LLVM's
// intrinsics, and how an overloaded one is named.
//
// The facts are in two sorted tables that gen/run writes: common.txt, and
// targets.txt.gz, which is unpacked only if a target's intrinsic is asked for.
// A row is a name without "llvm.", a tab, and fields divided by '|': the
// signature, then the attributes of the function, of its result and of each
// parameter. A signature lists the result and the parameters, as patterns:
//
//	i32, p0, v4f32  that type, as it is spelled in a name
//	*               an overloaded type; *i, *f, *v and *p narrow it to
//	                integers, floats, vectors or pointers
//	=1              the same type as overloaded type 1
//	?               a type that follows from an overloaded one in some other way
//	a,b,            a struct
//	...             more arguments
package intrinsic

//go:generate gen/run

import (
	"compress/gzip"
	_ "embed"
	"io"
	"strconv"
	"strings"
	"sync"

	"github.com/ompscope/ompscope/model"
)

var (
	//go:embed common.txt
	commonRows string
	//go:embed targets.txt.gz
	packedTargetRows string
)

var targetRows = sync.OnceValue(func() string {
	var rows strings.Builder
	r, err := gzip.NewReader(strings.NewReader(packedTargetRows))
	if err == nil {
		_, err = io.Copy(&rows, r)
	}
	if err != nil {
		panic("the table of target intrinsics is damaged: " + err.Error())
	}
	return rows.String()
})

// Def describes an intrinsic.
type Def struct {
	// Name lacks the suffixes of an overload: "llvm.memcpy".
	Name     string
	result   string
	params   []string
	variadic bool
	attrs    []string // of the function, the result and the parameters
}

// Lookup returns the intrinsic that a function of that name is, or nil. The
// name may have the suffixes of an overload.
func Lookup(name string) *Def {
	short, ok := strings.CutPrefix(name, "llvm.")
	if !ok {
		return nil
	}
	if d := longestMatch(commonRows, short); d != nil {
		return d
	}
	return longestMatch(targetRows(), short)
}

func longestMatch(rows, name string) *Def {
	for end := len(name); end > 0; end = strings.LastIndexByte(name[:end], '.') {
		row := findRow(rows, name[:end])
		if row == "" {
			continue
		}
		fields := strings.Split(row, "|")
		if end < len(name) && !strings.Contains(fields[0], "*") {
			return nil
		}
		patterns := strings.Fields(fields[0])
		d := &Def{Name: "llvm." + name[:end], result: patterns[0], params: patterns[1:], attrs: fields[1:]}
		if last := len(d.params) - 1; last >= 0 && d.params[last] == "..." {
			d.params, d.variadic = d.params[:last], true
		}
		return d
	}
	return nil
}

// findRow returns what follows a name in its row, or "". It bisects the text.
func findRow(rows, name string) string {
	for rows != "" {
		start := strings.LastIndexByte(rows[:len(rows)/2], '\n') + 1
		line, after, _ := strings.Cut(rows[start:], "\n")
		switch key, row, _ := strings.Cut(line, "\t"); {
		case key == name:
			return row
		case key < name:
			rows = after
		default:
			rows = rows[:start]
		}
	}
	return ""
}

// Attrs returns the attributes of the intrinsic's declaration with that result.
func (d *Def) Attrs(m *model.Module, result model.Type) model.Attrs {
	sets := make([]model.AttrSet, max(len(d.attrs), 2))
	for i, words := range d.attrs {
		for word := range strings.FieldsFuncSeq(words, func(c rune) bool { return c == ';' }) {
			a := model.Attr{Name: word}
			if at := strings.IndexAny(word, "( "); at >= 0 {
				a.Name, a.Arg = word[:at], strings.TrimSuffix(word[at+1:], ")")
			}
			if i == 1 && a.Name == "range" {
				a.Arg = rangeOver(m, model.ScalarOf(result), a.Arg)
			}
			sets[i] = append(sets[i], a)
		}
	}
	return model.Attrs{Func: sets[0], Result: sets[1], Params: sets[2:]}
}

// rangeOver respells a range of the tables, which is over i32, for another width.
func rangeOver(m *model.Module, t model.Type, text string) string {
	if model.IntBits(t) == 0 {
		return text
	}
	bounds := strings.Split(strings.TrimPrefix(text, "i32 "), ", ")
	for i, bound := range bounds {
		n, _ := strconv.ParseInt(bound, 10, 64) // the tables hold numbers here
		bounds[i] = m.Int(t, n).X.String()
	}
	return model.TypeString(t) + " " + strings.Join(bounds, ", ")
}
