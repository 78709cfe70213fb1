package source

import (
	"fmt"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// notText lists the files that are mistaken for MLIR text, by their first bytes.
var notText = []struct{ magic, advice string }{
	{"ML\xefR", "is MLIR bytecode, and only text can be read; convert it with mlir-opt --mlir-print-debuginfo"},
	{"BC\xc0\xde", "is LLVM bitcode, not MLIR text"},
	{"\xde\xc0\x17\x0b", "is LLVM bitcode, not MLIR text"},
	{"\x7fELF", "is an object file or a program, not MLIR text"},
	{"\x1f\x8b", "is compressed with gzip; unpack it first"},
	{"PK\x03\x04", "is a zip archive; unpack it first"},
	{"\xff\xfe\x00\x00", "is in UTF-32; save it as UTF-8"},
	{"\x00\x00\xfe\xff", "is in UTF-32; save it as UTF-8"},
}

// NewFile decodes the bytes of an input, which may be UTF-8 or UTF-16, with or
// without a byte-order mark. It refuses what is too large, empty or not text.
func NewFile(name string, data []byte) (*File, error) { return decode(name, string(data)) }

func decode(name, data string) (*File, error) {
	if err := CheckSize(name, int64(len(data))); err != nil {
		return nil, err
	}
	for _, kind := range notText {
		if strings.HasPrefix(data, kind.magic) {
			return nil, fmt.Errorf("%s %s", name, kind.advice)
		}
	}
	if utf16 := asUTF16(data); utf16 != nil {
		if len(data)%2 != 0 {
			return nil, fmt.Errorf("%s is cut off in the middle of a UTF-16 character", name)
		}
		data, _ = utf16.NewDecoder().String(data) // it replaces what it cannot decode
	}
	data = strings.TrimPrefix(data, "\ufeff")
	if len(strings.TrimSpace(data)) == 0 {
		return nil, fmt.Errorf("%s is empty", name)
	}
	if strings.IndexByte(data[:min(len(data), 512)], 0) >= 0 {
		return nil, fmt.Errorf("%s is a binary file, not MLIR text", name)
	}
	if strings.IndexByte(data, '\n') < 0 && strings.IndexByte(data, '\r') >= 0 {
		data = strings.ReplaceAll(data, "\r", "\n")
	}
	return &File{Name: name, Text: unfenced(data)}, nil
}

// unfenced returns text that was pasted with its Markdown fence with those two
// lines left empty, and any other text as it is.
func unfenced(text string) string {
	const fence = "```"
	body, opens := strings.CutPrefix(strings.TrimLeft(text, " \t\r\n"), fence)
	firstEnd := strings.IndexByte(body, '\n')
	if !opens || firstEnd < 0 {
		return text
	}
	above := text[:len(text)-len(body)-len(fence)]
	body = body[firstEnd:]
	if last := strings.LastIndex(body, "\n"+fence); last >= 0 && strings.Trim(body[last:], "` \t\r\n") == "" {
		body = body[:last+1]
	}
	return above + body
}

// strays names the characters that web pages and word processors put in pasted code.
var strays = []struct{ runes, words string }{
	{"\u00a0\u2007\u202f", "a non-breaking space (%U); replace it with a plain one"},
	{"\u2002\u2003\u2009\u3000", "a typographic space (%U); replace it with a plain one"},
	{"\u200b\u200c\u200d\u2060\ufeff", "an invisible character (%U); delete it"},
	{"\u2018\u2019\u201c\u201d", "a curly quote (%U); replace it with a straight one"},
	{"\u2013\u2014\u2212", "a dash (%U); replace it with a hyphen"},
	{"\x1b", "a terminal's colour code (%U); save the output with no colour"},
	{"`", "a backquote (%U); keep only what is inside the Markdown fence"},
}

// Stray names a character that pasting leaves in code, and says what to do
// about it. For any other character it returns "".
func Stray(r rune) string {
	for _, stray := range strays {
		if strings.ContainsRune(stray.runes, r) {
			return fmt.Sprintf(stray.words, r)
		}
	}
	return ""
}

// asUTF16 returns the encoding of UTF-16 that has its mark, or starts with two
// ASCII characters. For anything else it returns nil.
func asUTF16(data string) encoding.Encoding {
	zeros := func(i int) bool {
		return len(data) >= 4 && data[i] == 0 && data[i+2] == 0 && data[1-i] != 0 && data[3-i] != 0
	}
	switch {
	case strings.HasPrefix(data, "\xff\xfe") || zeros(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case strings.HasPrefix(data, "\xfe\xff") || zeros(0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}
