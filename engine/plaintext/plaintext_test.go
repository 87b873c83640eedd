package plaintext_test

import (
	"fmt"

	"github.com/mazelab/mazelab/engine/plaintext"
)

func ExampleTruncate() {
	fmt.Println(plaintext.Truncate("Hänsel", 7, "…"))
	fmt.Println(plaintext.Truncate("Hänsel", 3, "…"), plaintext.Truncate("Hänsel", 2, ""))
	// Output:
	// Hänsel
	// Hä… H
}

func ExampleSuggest() {
	fmt.Println(plaintext.Suggest("isFree", []string{"is_wall", "is_free"}))
	fmt.Println(plaintext.Suggest("open", []string{"is_wall", "is_free"}))
	// Output:
	// did you mean "is_free"?
	// choose from is_wall, is_free
}

func ExampleWrap() {
	fmt.Printf("%q\n", plaintext.Wrap("one two  three", 7, ""))
	fmt.Printf("%q\n", plaintext.Wrap("a --max-depth b", 5, "  "))
	// Output:
	// ["one two" "three"]
	// ["a" "  --max-depth" "  b"]
}

func ExampleDecode() {
	for _, saved := range []string{"hä", "\uFEFFhä", "\xff\xfeh\x00\xe4\x00", "\xfe\xff\x00h\x00\xe4"} {
		fmt.Printf("%q", plaintext.Decode([]byte(saved)))
	}
	// Output: "hä""hä""hä""hä"
}
