package flow

import (
	"fmt"
	"strings"
)

var dotFills = map[Change]string{Added: "palegreen", Changed: "khaki", Moved: "lightblue"}

// dotString quotes lines of text for Graphviz.
func dotString(lines ...string) string {
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ")
	for i, line := range lines {
		lines[i] = escape.Replace(line)
	}
	return `"` + strings.Join(lines, `\n`) + `"`
}

// Dot returns graphs as one for Graphviz, with a cluster for each function and each region.
func Dot(graphs []*Graph) string {
	var b strings.Builder
	b.WriteString("digraph cfg {\n  node [shape=box, fontname=monospace];\n")
	for i, g := range graphs {
		w := dotWriter{&b, g, i, map[int][]int{}, map[int][]int{}}
		for node, block := range g.Blocks {
			w.nodes[block.Region] = append(w.nodes[block.Region], node)
		}
		for index, region := range g.Regions {
			w.regions[region.Parent] = append(w.regions[region.Parent], index)
		}
		w.cluster(-1, "@"+g.Function, 1)
		for from, block := range g.Blocks {
			for _, to := range block.next {
				fmt.Fprintf(&b, "  f%db%d -> f%db%d;\n", i, from, i, to)
			}
		}
	}
	return b.String() + "}\n"
}

type dotWriter struct {
	*strings.Builder
	graph *Graph
	id    int
	// nodes and regions hold what is right inside each region.
	nodes, regions map[int][]int
}

func (w dotWriter) cluster(region int, title string, depth int) {
	indent := strings.Repeat("  ", min(depth, mostBoxes))
	fmt.Fprintf(w, "%ssubgraph cluster_f%dr%d {\n%s  label=%s;\n", indent, w.id, region+1, indent, dotString(title))
	for _, node := range w.nodes[region] {
		block := w.graph.Blocks[node]
		label, style := dotString(block.Name), ""
		if block.Call != "" {
			label = dotString(block.Name, block.Call)
		}
		if fill := dotFills[block.Change]; fill != "" {
			style = ", style=filled, fillcolor=" + fill
		}
		fmt.Fprintf(w, "%s  f%db%d [label=%s%s];\n", indent, w.id, node, label, style)
	}
	for _, index := range w.regions[region] {
		inner := w.graph.Regions[index]
		title := fmt.Sprintf("%s :%d", inner.Construct, inner.Line)
		if inner.LeftFor != "" {
			title += " → @" + inner.LeftFor
		}
		w.cluster(index, title, depth+1)
	}
	fmt.Fprintf(w, "%s}\n", indent)
}
