// Package view holds what each pane says about a run, as plain data that is
// worded once. The explorer and the commands only lay it out and colour it.
//
// Words are a [Text]: spans, each with the [Role] that it plays. A pane is a list
// of [Row]s, each of a few cells of text, with the entity or the op that it is
// about. Nothing here knows of terminals, widths or keys. Names come from the
// input, and may hold control characters.
//
// The allocas and the scopes describe the module at one step, and it must be at
// that step while their rows are read. The calls and the variables are read once
// from the finished module, and each row tells from which step on it holds.
//
// Package flow draws a function's control flow. Package walk follows a run from
// step to step, and ties the panes to the lines of the module.
package view
