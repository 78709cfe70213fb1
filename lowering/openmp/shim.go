package openmp

import "github.com/ompscope/ompscope/model"

func (x *extension) Intrinsic(string, ...model.Type) *model.Func { panic("no intrinsics table") }
func (x *extension) PinLocation(*model.MDNode) *model.MDNode     { return nil }
