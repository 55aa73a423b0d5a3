package summary

import (
	"reflect"
	"strconv"
	"testing"
	"time"

	"pgregory.net/rapid"

	"analyzer/pipeline/logs"
)

func TestMergingGivesOneResultInAnyOrder(t *testing.T) {
	type hit struct {
		pod     int
		seconds int64
	}
	const maxKeys = 3
	fold := func(hits []hit) *Summary {
		total := New()
		for _, h := range hits {
			at, series, one := h.seconds*int64(time.Second), &Series{}, New()
			series.Buckets.Add(Bucket{at, at, 1})
			series.Offer(Sample{Nanos: at, Text: strconv.Itoa(h.pod), Wording: int(h.seconds % 3)})
			one.Add(Key{Signature: "a", Origin: logs.Origin{Pod: strconv.Itoa(h.pod)}}, series)
			total.Merge(one, maxKeys)
		}
		total.Limit(maxKeys)
		return total
	}
	rapid.Check(t, func(t *rapid.T) {
		hits := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) hit {
			return hit{rapid.IntRange(0, 9).Draw(t, "pod"), rapid.Int64Range(1, 100_000).Draw(t, "seconds")}
		}), 300, 600).Draw(t, "hits")
		got := fold(hits)
		if !reflect.DeepEqual(got, fold(rapid.Permutation(hits).Draw(t, "shuffled"))) {
			t.Fatal("the order changed the result")
		}
		counted := 0
		for _, series := range got.Series {
			if len(series.Buckets.List) > maxBuckets {
				t.Fatalf("%d buckets", len(series.Buckets.List))
			}
			counted += series.Buckets.Count()
		}
		if counted != len(hits) || len(got.Series) > maxKeys+1 {
			t.Fatalf("counted %d of %d hits, in %d series", counted, len(hits), len(got.Series))
		}
	})
}

// A journal or a backlog merges some batches with each other before they meet the earlier ones.
func TestProvisionalHitsCountAlikeHoweverBatchesAreGrouped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		total, group := New(), New()
		want, latest := 0, 0
		for at := range int64(rapid.IntRange(1, 12).Draw(t, "batches")) {
			series, count := &Series{}, rapid.IntRange(0, 2).Draw(t, "hits")
			if rapid.Bool().Draw(t, "revises") {
				series.TakesBack = latest
			}
			want, latest = want+count-series.TakesBack, count
			series.Buckets.Add(Bucket{at, at, count})
			series.Offer(Sample{Nanos: at})
			if group.Add(Key{Signature: "a", Provisional: true}, series); rapid.Bool().Draw(t, "ends a group") {
				total.Merge(group, DefaultMaxKeys)
				group = New()
			}
		}
		total.Merge(group, DefaultMaxKeys)
		got := 0
		for _, series := range total.Counted() {
			got += series.Buckets.Count()
		}
		if got != want {
			t.Fatalf("counted %d hits, want %d", got, want)
		}
	})
}
