package engine_test

import (
	"fmt"

	"github.com/mazelab/mazelab/engine"
)

func ExampleValue_Literal() {
	v := engine.Table(
		engine.Field{Key: engine.Number(1), Value: engine.Number(1.0 / 3)},
		engine.Field{Key: engine.String("end"), Value: engine.String("\t")},
	)
	fmt.Println(v)
	fmt.Println(v.Literal())
	// Output:
	// {0.33333333333333, ["end"] = "\t"}
	// {0.3333333333333333, ["end"] = "\009"} true
}
