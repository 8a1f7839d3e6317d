package operation

// A fact is a class of word seen in a place. The rules write it as "input:date".
type fact struct{ place, class string }

type facts map[fact]bool

func (f facts) add(place string, classes ...string) {
	for _, class := range classes {
		if class != "" {
			f[fact{place, class}] = true
		}
	}
}

func (f facts) has(place, class string) bool { return f[fact{place, class}] }
