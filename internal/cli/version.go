package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
)

// release and commit are set by the release script, through the linker.
var release, commit string

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version and the commit",
		Args:  cobra.NoArgs,
		Run:   func(*cobra.Command, []string) { a.out.printf("ompscope %s\n", version()) },
	}
}

func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		info = &debug.BuildInfo{}
	}
	return describeBuild(info, release, commit)
}

// describeBuild names a build by what the release script said of it, or else by
// what the go command knew.
func describeBuild(info *debug.BuildInfo, release, commit string) string {
	if release == "" {
		release = strings.Trim(info.Main.Version, "()")
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" && commit == "" {
			commit = setting.Value
		}
	}
	// A module fetched by `go install` has its commit only in its pseudo-version.
	if parts := strings.Split(release, "-"); commit == "" && len(parts) >= 3 {
		commit = parts[len(parts)-1]
	}
	if commit == "" {
		commit = "unknown"
	}
	return fmt.Sprintf("%s (commit %.12s, %s, %s/%s)", release, commit, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
