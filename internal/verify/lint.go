package verify

import "github.com/ompscope/ompscope/model"

type linter struct{ findings }

func newLinter(*model.Module, []int32) *linter { return &linter{} }

func (l *linter) function(*model.Func) []Finding { return nil }
