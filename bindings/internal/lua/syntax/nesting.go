package syntax

import "strings"

// A Nesting follows source a line at a time, and knows whether it has come to a
// place where it could end. It reads tokens alone, so a mistake does not stop
// it, and each line costs only its length.
type Nesting struct {
	depth        int    // blocks and brackets that are open
	headers      int    // loops whose "do" is still to come
	opener       string // of a long string or comment that is open
	needsOperand bool   // the last token needs another after it
}

// IsOpen reports whether the lines so far plainly need more.
func (n *Nesting) IsOpen() bool { return n.depth > 0 || n.opener != "" || n.needsOperand }

// Add takes the next line.
func (n *Nesting) Add(line string) {
	z := tokenizer{source: n.opener + line}
	n.opener = ""
	for t := z.next(); t.Kind != eof; t = z.next() {
		n.needsOperand = false
		switch t.Text {
		case "for", "while":
			n.depth++
			n.headers++
		case "do":
			if n.headers > 0 {
				n.headers--
			} else {
				n.depth++
			}
		case "function", "if", "repeat", "(", "{", "[":
			n.depth++
		case "end", "until", ")", "}", "]":
			n.depth--
		case "..", ",", "+", "-", "*", "/", "and", "or":
			n.needsOperand = true
		}
		if closer := longCloser(strings.TrimPrefix(t.Text, "--")); t.Kind == unfinished && closer != "" {
			n.opener = strings.ReplaceAll(closer, "]", "[")
		}
	}
}
