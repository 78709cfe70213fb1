// Package export writes a walk as one HTML page, which needs no server and no network.
//
// The page is a script, a style sheet and data. The data is what package view says at each
// step, read here in one pass over the steps. The script, in the folder page, only draws it.
// It is plain JavaScript, and its files are joined as they are.
//
// Three things keep the data in proportion to the run, and not to steps times lines.
//
//   - Each word, text and row is stored once, in a [pool], and named by its index.
//   - Whatever is a list at each step, as the module's lines and a pane's rows are, is a
//     [track]: a patch for each step that changes it.
//   - A line has a [version] for each step that changes it, and renumbering is no change.
//     A number such as %3 or !7 is stored as a counter. Each line says which counters it
//     ticks, much as in CSS, so the script adds up and knows no rule of LLVM's.
//
// Text from the input reaches the page only as JSON, and the document only as text nodes. The
// content security policy lets nothing run or load but the page's own script and style.
package export
