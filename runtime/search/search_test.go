package search

import (
	"fmt"
	"testing"
)

func TestRanking(t *testing.T) {
	documents := []Document{
		{Name: "net_revenue", Text: "Revenue less refunds"},
		{Name: "revenue", Synonyms: []string{"sales", "销售额"}, Text: "Total order amount"},
		{Name: "orderCount"},
		{Name: "refunds", Text: "Money paid back for returned items"},
		{Name: "活跃用户数"},
	}
	index := New(documents)
	for query, want := range map[string]string{
		"net revenues": "net_revenue", "Sales": "revenue", "上个月的销售额是多少": "revenue", "counting orders": "orderCount",
		"refund": "refunds", "refnds": "refunds", "returns": "refunds", "ref": "refunds", "用户": "活跃用户数",
	} {
		if found := index.Find(query); len(found) == 0 || documents[found[0].Document].Name != want {
			t.Errorf("%s: got %v, want %s first", query, found, want)
		}
	}
	if found := index.Find("weather ?"); len(found) > 0 {
		t.Errorf("an unrelated word finds %v", found)
	}
}

func BenchmarkFind(b *testing.B) {
	documents := make([]Document, 5000)
	for i := range documents {
		documents[i] = Document{Name: fmt.Sprintf("revenue_%c%c%c_%d", 'a'+i%26, 'a'+i/26%26, 'a'+i/676, i), Text: "Total order amount for one region"}
	}
	index := New(documents)
	for b.Loop() {
		if len(index.Find("total revnue by region")) != len(documents) {
			b.Fatal("not all were found")
		}
	}
}
