package verify

import (
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
)

// attrPlace is a set of the places that an attribute can be on.
type attrPlace uint8

const (
	onFunction attrPlace = 1 << iota
	onParam
	onResult
	onValue = onParam | onResult
)

// attrRule says where an attribute of a value may stand. Any other is a function's.
type attrRule struct {
	places attrPlace
	// class holds the types that it may be on; nil stands for all.
	class func(model.Type) bool
}

var attrRules = sync.OnceValue(func() map[string]attrRule {
	rules := map[string]attrRule{}
	for names, rule := range map[string]attrRule{
		"zeroext signext range": {onValue, ints},
		"noext inreg":           {onValue, nil},
		"allocalign":            {onParam, isInt},
		"returned immarg":       {onParam, nil},
		"swiftself swiftasync":  {onParam, nil},
		"noundef":               {onValue, func(t model.Type) bool { return t != types.Void }},
		"nofpclass":             {onValue, holdsFloats},
		"align":                 {onValue, pointers},
		"alignstack":            {onFunction | onValue, nil},
		"nofree":                {onFunction | onParam, nil},
		"preallocated":          {onFunction | onParam, model.IsPointer},
		// On a function these are the old spellings of memory(...).
		"readnone readonly writeonly": {onFunction | onParam, model.IsPointer},

		"noalias nonnull dereferenceable dereferenceable_or_null":             {onValue, model.IsPointer},
		"captures nocapture writable nest allocptr byval byref sret inalloca": {onParam, model.IsPointer},
		"elementtype initializes dead_on_unwind dead_on_return swifterror":    {onParam, model.IsPointer},
	} {
		for name := range strings.FieldsSeq(names) {
			rules[name] = rule
		}
	}
	return rules
})

func holdsFloats(t model.Type) bool {
	for isAggregate(t) && model.MemberType(t, 0) != nil {
		t = model.MemberType(t, 0)
	}
	return floats(t)
}

// argument reports whether a text is one that an attribute may hold.
type argument func(string) bool

// oneOf takes any of the words, which | divides.
func oneOf(words string) argument {
	return func(text string) bool {
		return !strings.Contains(text, "|") && strings.Contains("|"+words+"|", "|"+text+"|")
	}
}

// listOf takes at least one item, and at most so many, with any of the separators between them.
func listOf(separators string, most int, item argument) argument {
	return func(text string) bool {
		items := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) })
		return len(items) > 0 && len(items) <= most && !slices.ContainsFunc(items, func(s string) bool {
			return !item(s)
		})
	}
}

func orNothing(arg argument) argument {
	return func(text string) bool { return text == "" || arg(text) }
}

func isCount(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func isPositive(text string) bool { return isCount(text) && strings.Trim(text, "0") != "" }

func isInteger(text string) bool { return isCount(strings.TrimPrefix(text, "-")) }

func isPowerOfTwo(text string) bool {
	n, err := strconv.ParseUint(text, 10, 33)
	return err == nil && bits.OnesCount64(n) == 1
}

// labelled takes an item with or without one of the labels and a colon ahead of it.
func labelled(labels, item argument) argument {
	return func(text string) bool {
		if label, rest, has := strings.Cut(strings.TrimSpace(text), ":"); has {
			return labels(label) && item(strings.TrimSpace(rest))
		}
		return item(strings.TrimSpace(text))
	}
}

// attrArguments holds what each keyword attribute takes, and, under its name
// after a quote, each string attribute that LLVM is choosy about. Other keywords take nothing.
var attrArguments = sync.OnceValue(func() map[string]argument {
	const many = math.MaxInt
	memories := oneOf("argmem|inaccessiblemem|errnomem|target_mem|target_mem0|target_mem1")
	captured := oneOf("none|address|address_is_null|provenance|read_provenance")
	floatClass := oneOf("all|nan|snan|qnan|inf|ninf|pinf|norm|nnorm|pnorm|sub|nsub|psub|zero|nzero|pzero")
	denormals := orNothing(listOf(",", 2, oneOf("ieee|preserve-sign|positive-zero|dynamic")))
	isFeature := func(text string) bool { return text[0] == '+' || text[0] == '-' }
	isRange := func(text string) bool {
		_, bounds, _ := strings.Cut(text, " ")
		return strings.Count(bounds, ",") == 1 && listOf(", ", 2, isInteger)(bounds)
	}
	arguments := map[string]argument{}
	for names, arg := range map[string]argument{
		"memory":           listOf(",", many, labelled(memories, oneOf("none|read|write|readwrite"))),
		"captures":         listOf(",", many, labelled(oneOf("ret"), captured)),
		"nofpclass":        listOf(" ", many, func(text string) bool { return floatClass(text) || isPositive(text) }),
		"initializes":      listOf("(), ", many, isInteger),
		"range":            isRange,
		"allockind":        listOf(`",`, many, oneOf("alloc|realloc|free|uninitialized|zeroed|aligned")),
		"uwtable":          oneOf("|sync|async"),
		"align alignstack": isPowerOfTwo,
		"dead_on_return":   orNothing(isCount),

		"allocsize vscale_range":                  listOf(", ", 2, isCount),
		"dereferenceable dereferenceable_or_null": isPositive,

		`"frame-pointer`:           oneOf("all|none|non-leaf|reserved|non-leaf-no-reserve"),
		`"target-features`:         orNothing(listOf(",", many, isFeature)),
		`"sign-return-address`:     oneOf("none|all|non-leaf"),
		`"sign-return-address-key`: oneOf("a_key|b_key"),

		`"denormal-fp-math "denormal-fp-math-f32`:                               denormals,
		`"warn-stack-size "patchable-function-entry "patchable-function-prefix`: isCount,
		`"no-infs-fp-math "no-nans-fp-math "no-signed-zeros-fp-math "no-jump-tables "less-precise-fpmad
			"no-inline-line-tables "profile-sample-accurate "use-sample-profile`: oneOf("|true|false"),
	} {
		for name := range strings.FieldsSeq(names) {
			arguments[name] = arg
		}
	}
	return arguments
})

// takes reports whether an attribute may have the argument that it has.
func takes(attr model.Attr) bool {
	name := attr.Name
	if attr.Quoted {
		name = `"` + name
	}
	if arg := attrArguments()[name]; arg != nil {
		return arg(attr.Arg)
	}
	return attr.Quoted || attr.Arg == ""
}

// Pairs of attributes that cannot stand together.
var (
	valueConflicts = [][2]string{
		{"zeroext", "signext"}, {"readnone", "readonly"}, {"readnone", "writeonly"}, {"readonly", "writeonly"},
		{"byval", "sret"}, {"byval", "byref"}, {"byval", "inalloca"}, {"byval", "nest"}, {"byval", "inreg"},
		{"sret", "returned"}, {"sret", "byref"}, {"writable", "readonly"}, {"writable", "readnone"},
	}
	funcConflicts = [][2]string{
		{"noinline", "alwaysinline"}, {"optnone", "alwaysinline"}, {"optnone", "optsize"}, {"optnone", "minsize"},
		{"optdebug", "optsize"}, {"optdebug", "minsize"}, {"optdebug", "optnone"},
	}
)

// attrs checks the attributes of a function or a call with n parameters.
func (c *findings) attrs(at model.Entity, attrs model.Attrs, result model.Type, n int, param func(int) model.Type) {
	c.attrSet(at, attrs.Func, onFunction, nil)
	c.conflicts(at, attrs.Func, funcConflicts)
	c.attrSet(at, attrs.Result, onResult, result)
	c.conflicts(at, attrs.Result, valueConflicts)
	returned := 0
	for i, set := range attrs.Params {
		switch {
		case len(set) == 0:
			continue
		case i >= n:
			c.errorf(Attribute, at, "%s is on parameter %d of %d", set[0].Name, i+1, n)
			continue
		case set.Has("sret") && (i > 1 || result != types.Void):
			c.errorf(Attribute, at, "sret belongs on the first or second parameter of a function that returns void")
		case set.Has("returned"):
			returned++
			if returned > 1 || param(i) != result && (!isVector(result) || !isVector(param(i))) {
				c.errorf(Attribute, at, "parameter %d, a %s, cannot be what is returned as %s", i+1, param(i), result)
			}
		}
		c.attrSet(at, set, onParam, param(i))
		c.conflicts(at, set, valueConflicts)
	}
	if size, ok := attrs.Func.Get("allocsize"); ok {
		for index := range strings.SplitSeq(size.Arg, ",") {
			if i, err := strconv.Atoi(strings.TrimSpace(index)); err == nil && (i < 0 || i >= n || !isInt(param(i))) {
				c.errorf(Attribute, at, "allocsize names parameter %d, which is no integer", i+1)
			}
		}
	}
}

var placeWords = map[attrPlace]string{onFunction: "a function", onParam: "a parameter", onResult: "a result"}

// attrSet checks the attributes in one place; t is the type of a parameter or a result.
func (c *findings) attrSet(at model.Entity, set model.AttrSet, place attrPlace, t model.Type) {
	for _, attr := range set {
		if !attr.Quoted && !llprint.IsAttr(attr.Name) {
			continue // it is from a later release
		}
		rule, ofValue := attrRules()[attr.Name]
		if !ofValue {
			rule.places = onFunction
		}
		switch {
		case !takes(attr):
			c.errorf(Attribute, at, "the attribute %s cannot have the value %q", attr.Name, attr.Arg)
		case attr.Quoted:
		case rule.places&place == 0 && attr.Name != "align":
			c.errorf(Attribute, at, "%s cannot be on %s", attr.Name, placeWords[place])
		case place == onFunction:
		case rule.class != nil && !rule.class(t):
			c.errorf(Attribute, at, "%s cannot be on a value of type %s", attr.Name, t)
		case attr.Name == "range" && !isRangeOver(attr.Arg, model.ScalarOf(t)):
			c.errorf(Attribute, at, "range(%s) is not a range of %s", attr.Arg, t)
		case attr.Type != nil && attr.Name != "elementtype" && !(sizes{}).sized(attr.Type):
			c.errorf(Attribute, at, "%s needs a type with a size, which %s is not", attr.Name, attr.Type)
		}
	}
}

// isRangeOver reports whether a range, spelled "i32 0, 9", is over a type and does not wrap onto itself.
func isRangeOver(text string, t model.Type) bool {
	over, bounds, _ := strings.Cut(text, " ")
	low, high, _ := strings.Cut(strings.ReplaceAll(bounds, " ", ""), ",")
	return over == model.TypeString(t) && (low != high || low == "0")
}

func (c *findings) conflicts(at model.Entity, set model.AttrSet, pairs [][2]string) {
	if len(set) < 2 {
		return
	}
	for _, pair := range pairs {
		if set.Has(pair[0]) && set.Has(pair[1]) {
			c.errorf(Attribute, at, "%s and %s contradict each other", pair[0], pair[1])
		}
	}
}
