package device

import (
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/lowering/openmp/internal/entries"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/bitcode"
)

// hostPass holds the host's module, where the caller has it.
type hostPass struct{ module *model.Module }

func (*hostPass) Finalize() {}

func (*hostPass) Title() string { return "The host's offload entries" }

// hostPassOf returns the extension that holds what is known of the host's pass, and makes
// it on first use.
func hostPassOf(t *lowering.Translator) *hostPass {
	return lowering.Extend(t, func(*lowering.Translator) *hostPass { return &hostPass{} })
}

// UseHost has a device pass read the offload entries from the host's module, and
// not from the bitcode file that its input names. Call it before translating.
func UseHost(t *lowering.Translator, host *model.Module) { hostPassOf(t).module = host }

// hostEntries returns the table that the host pass recorded. Without one the
// kernels are still made, but nothing lists them.
func (d *Side) hostEntries() *entries.Table {
	host, path := hostPassOf(d.Translator).module, d.Source.Op.Attr("omp.host_ir_filepath").Str()
	if host == nil && path == "" {
		return &entries.Table{}
	}
	table, err := readEntries(host, path, filepath.Dir(d.Source.File.Name))
	if err != nil {
		if failed, ok := errors.AsType[*fs.PathError](err); ok {
			err = failed.Err
		}
		d.Warn(d.Source.Op, "cannot read the host's offload entries from %q: %v; going on without them, so the "+
			"module lists no kernels or variables", path, err)
		return &entries.Table{}
	}
	return table
}

// readEntries reads the table from host or, if that is nil, from a bitcode file.
// A relative path starts from the current folder or, failing that, from beside.
func readEntries(host *model.Module, path, beside string) (*entries.Table, error) {
	if host != nil {
		return entries.Read(host.Named(entries.MetadataName).Nodes())
	}
	nodes, err := bitcode.ReadNamed(path, entries.MetadataName)
	if errors.Is(err, fs.ErrNotExist) && !filepath.IsAbs(path) {
		nodes, err = bitcode.ReadNamed(filepath.Join(beside, path), entries.MetadataName)
	}
	if err != nil {
		return nil, err
	}
	return entries.Read(nodes)
}
