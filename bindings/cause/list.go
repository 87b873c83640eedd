package cause

import "slices"

// filter returns a new list of the items for which a test holds, or nil.
func filter[T any](items []T, test func(T) bool) (kept []T) {
	for _, item := range items {
		if test(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// distinct returns the first of each item.
func distinct[T comparable](items []T) (kept []T) {
	for _, item := range items {
		if !slices.Contains(kept, item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// last returns the last item of a list, or the zero value if it is empty.
func last[T any](items []T) (item T) {
	if len(items) > 0 {
		item = items[len(items)-1]
	}
	return item
}
