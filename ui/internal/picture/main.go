//go:build unix

// Command picture runs a program in a terminal emulator, types keys, and saves
// the screen as a PNG.
//
//	picture [flags] PROGRAM [ARGUMENT...]
package main

import (
	"errors"
	"flag"
	"fmt"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/ompscope/ompscope/internal/testkit/termtest"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "picture:", err)
		os.Exit(1)
	}
}

func run() error {
	out := flag.String("o", "", "the PNG `file`; without one, the screen is printed as text")
	size := flag.String("size", "160x45", "the terminal's columns and rows")
	light := flag.Bool("light", false, "use a light background")
	keys := flag.String("keys", "", "keys to type, in groups parted by spaces: \"<right><right> d\"")
	ready := flag.String("ready", "quit", "`text` that shows the program has started")
	env := flag.String("env", "", "settings for the program's environment, parted by spaces")
	fonts := flag.String("fonts", "/usr/share/fonts/truetype/dejavu", "the `folder` that holds DejaVu Sans Mono")
	points := flag.Float64("points", 15, "the font's size")
	flag.Parse()

	opts := termtest.Options{Env: strings.Fields(*env), Foreground: color.RGBA{0xc8, 0xd0, 0xe8, 0xff},
		Background: color.RGBA{0x16, 0x18, 0x22, 0xff}}
	if *light {
		opts.Foreground, opts.Background = color.RGBA{0x24, 0x29, 0x2f, 0xff}, color.White
	}
	if _, err := fmt.Sscanf(*size, "%dx%d", &opts.Width, &opts.Height); err != nil || flag.NArg() == 0 {
		return errors.New("usage: picture [-size COLUMNSxROWS] [flags] PROGRAM [ARGUMENT...]")
	}
	term, err := termtest.Start(exec.Command(flag.Arg(0), flag.Args()[1:]...), opts)
	if err != nil {
		return err
	}
	defer term.Close()
	if screen, err := term.Until(func(s termtest.Screen) bool {
		return strings.Contains(s.String(), *ready)
	}); err != nil {
		return fmt.Errorf("waiting for %q: %w\n%s", *ready, err, screen)
	}
	settle(term)
	for group := range strings.FieldsSeq(*keys) {
		if err := term.Send(strings.ReplaceAll(group, "<space>", " ")); err != nil {
			return err
		}
		settle(term)
	}
	if *out == "" {
		fmt.Print(term.Screen())
		return nil
	}
	p, err := newPainter(*fonts, *points, opts.Foreground, opts.Background)
	if err != nil {
		return err
	}
	file, err := os.Create(*out)
	if err != nil {
		return err
	}
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	return errors.Join(encoder.Encode(file, p.paint(term.Screen())), file.Close())
}

// settle waits until the program has stopped drawing. While it works it turns a spinner.
func settle(term *termtest.Terminal) {
	for written := -1; written != len(term.Raw()); time.Sleep(400 * time.Millisecond) {
		written = len(term.Raw())
	}
}
