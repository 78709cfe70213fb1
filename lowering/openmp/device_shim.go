package openmp

import "github.com/ompscope/ompscope/lowering/openmp/internal/entries"

func (d *deviceSide) emitEntry(*entries.Entry) {}
