package splitlens

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"splitlens/core"
	"splitlens/internal/model"
)

// mayNamePlanners are the directories that define the planners. All other code asks a descriptor for a property.
var mayNamePlanners = []string{"core", "internal/model"}

// namePlannersAsData is a list of English words for tests.
var namePlannersAsData = []string{"internal/page/pagetest/unsaid.go"}

// plannerConstants are the names by which core stands for one planner.
var plannerConstants = []string{
	"Old", "New", "Combine", "NLine", "SparkRDD", "SparkSQL", "Hive",
	"KeyHiveInputFormat", "HiveInputFormat", "CombineHiveInputFormat",
}

// namesAPlanner reports whether node is one of core's constants for a planner, or a planner's name as a string.
func namesAPlanner(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.SelectorExpr:
		pkg, ok := node.X.(*ast.Ident)
		return ok && pkg.Name == "core" && slices.Contains(plannerConstants, node.Sel.Name)
	case *ast.BasicLit:
		text, _ := strconv.Unquote(node.Value)
		_, isPlanner := core.PlannerNamed(text)
		return isPlanner && !slices.Contains(model.DefaultPair[:], text) // "old" and "new" have other meanings
	}
	return false
}

// plannerMentions returns the positions at which the product's source names a planner, outside the skipped paths.
func plannerMentions(t *testing.T, root fs.FS, skipped []string) (mentions []string) {
	t.Helper()
	files := token.NewFileSet()
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && slices.Contains(skipped, name) {
			return fs.SkipDir
		}
		isSource := path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go")
		if err != nil || !isSource || slices.Contains(skipped, name) {
			return err
		}
		source, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(files, name, source, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if namesAPlanner(node) {
				mentions = append(mentions, files.Position(node.Pos()).String())
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return mentions
}

func TestOnlyCoreAndTheDescriptorsNameAPlanner(t *testing.T) {
	skipped := slices.Concat([]string{".git", "dist", "e2e"}, mayNamePlanners, namePlannersAsData)
	for _, position := range plannerMentions(t, os.DirFS("."), skipped) {
		t.Errorf("%s names a planner: give model.Planner the property that is meant", position)
	}
}

func TestAPlannersNameIsFoundInEitherForm(t *testing.T) {
	root := fstest.MapFS{"a/a.go": {Data: []byte("package a\nvar x = core.Hive\nvar y = `nline`\nvar z = core.NewJob")}}
	if got, want := plannerMentions(t, root, nil), []string{"a/a.go:2:9", "a/a.go:3:9"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
