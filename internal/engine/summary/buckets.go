package summary

import (
	"cmp"
	"slices"
)

// A Bucket counts the hits of one slot of time. First and Last are exact, so gaps between buckets are too.
type Bucket struct {
	First, Last int64
	Count       int
}

// Buckets is a histogram of bounded size. Slots start at about a second and double as needed, so
// the result depends on the hits alone and not on their order.
type Buckets struct {
	// Halvings is how often the slots have been doubled.
	Halvings uint8
	// List is in the order of time. A bucket belongs to the slot of its Last.
	List []Bucket
}

const (
	maxBuckets = 96
	slotBits   = 30
)

func (b *Buckets) slot(x Bucket) int64 { return x.Last >> (slotBits + b.Halvings) }

func (x Bucket) compareLast(nanos int64) int { return cmp.Compare(x.Last, nanos) }

func (x Bucket) plus(y Bucket) Bucket {
	return Bucket{min(x.First, y.First), max(x.Last, y.Last), x.Count + y.Count}
}

// Count returns how many hits there are.
func (b *Buckets) Count() int {
	n := 0
	for _, x := range b.List {
		n += x.Count
	}
	return n
}

// Add counts more hits.
func (b *Buckets) Add(x Bucket) {
	slot := b.slot(x)
	at, found := len(b.List)-1, true
	if at < 0 || b.slot(b.List[at]) != slot {
		// No closure, which an optimised build may allocate for each hit.
		at, _ = slices.BinarySearchFunc(b.List, slot<<(slotBits+b.Halvings), Bucket.compareLast)
		found = at < len(b.List) && b.slot(b.List[at]) == slot
	}
	if found {
		b.List[at] = b.List[at].plus(x)
		return
	}
	for b.List = slices.Insert(b.List, at, x); len(b.List) > maxBuckets; {
		b.widen(b.Halvings + 1)
	}
}

func (b *Buckets) widen(halvings uint8) {
	if halvings <= b.Halvings {
		return
	}
	b.Halvings = halvings
	kept := b.List[:0]
	for _, x := range b.List {
		if n := len(kept) - 1; n >= 0 && b.slot(kept[n]) == b.slot(x) {
			kept[n] = kept[n].plus(x)
		} else {
			kept = append(kept, x)
		}
	}
	b.List = kept
}

// Merge adds the hits of other.
func (b *Buckets) Merge(other Buckets) {
	b.widen(other.Halvings)
	for _, x := range other.List {
		b.Add(x)
	}
}

// Widened returns a copy of b with slots doubled at least that often.
func (b Buckets) Widened(halvings uint8) Buckets {
	b.List = slices.Clone(b.List)
	b.widen(halvings)
	return b
}
