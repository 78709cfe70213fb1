package openmp

import (
	"errors"

	"github.com/ompscope/ompscope/lowering/openmp/internal/entries"
	"github.com/ompscope/ompscope/model"
)

func readBitcode([]byte) ([]*model.MDNode, error) { return nil, errors.New("no bitcode reader") }
func (d *deviceSide) emitEntry(*entries.Entry)    {}
