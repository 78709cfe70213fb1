package samples

import "github.com/ompscope/ompscope/defect"

// defects returns the example of each known defect, under the defect's name.
func defects() []Sample {
	var list []Sample
	for _, d := range defect.All() {
		e := d.Example
		list = append(list, Sample{Name: string(d.ID), Summary: e.Shows, Passes: e.Passes, program: e.Program})
	}
	return list
}
