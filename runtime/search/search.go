// Package search ranks short texts by BM25. It needs no model and keeps nothing on disk.
package search

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
)

// Document is something to find. A word counts most in its name and least in its text.
type Document struct {
	Name     string
	Synonyms []string
	Text     string
}

// Index finds documents by their words. It is safe for concurrent use.
type Index struct {
	postings   map[string][]posting
	lengths    []float64
	meanLength float64
}

type posting struct {
	document int
	weight   float64
}

// New indexes documents.
func New(documents []Document) *Index {
	x := &Index{postings: map[string][]posting{}, lengths: make([]float64, len(documents))}
	for i, d := range documents {
		add := func(text string, weight float64) {
			for _, term := range terms(text) {
				if list := x.postings[term]; len(list) > 0 && list[len(list)-1].document == i {
					list[len(list)-1].weight += weight
				} else {
					x.postings[term] = append(list, posting{i, weight})
				}
				x.lengths[i] += weight
			}
		}
		add(d.Name, 4)
		add(strings.Join(d.Synonyms, ", "), 3)
		// A long description should not bury the name beside it.
		add(d.Text, min(1, 40/float64(len(d.Text)+1)+0.1))
		x.meanLength += x.lengths[i] / float64(len(documents))
	}
	return x
}

// Hit is a document that matches.
type Hit struct {
	Document int
	Score    float64
}

// Find lists the documents that match, best first.
func (x *Index) Find(query string) []Hit {
	const saturation, lengthEffect, mostTerms = 1.2, 0.75, 128
	scores, asked := make([]float64, len(x.lengths)), telling(terms(query))
	for _, word := range asked[:min(len(asked), mostTerms)] {
		for term, closeness := range x.readings(word) {
			list := x.postings[term]
			rarity := math.Log(1 + (float64(len(scores)-len(list))+0.5)/(float64(len(list))+0.5))
			for _, p := range list {
				scores[p.document] += closeness * rarity * p.weight / (p.weight + saturation*(1-lengthEffect+lengthEffect*x.lengths[p.document]/x.meanLength))
			}
		}
	}
	var found []Hit
	for document, score := range scores {
		if score > 0 {
			// Rounding keeps the order of summing from deciding ties.
			found = append(found, Hit{document, math.Round(score*1e4) / 1e4})
		}
	}
	slices.SortFunc(found, func(a, b Hit) int { return cmp.Or(cmp.Compare(b.Score, a.Score), a.Document-b.Document) })
	return found
}

// telling drops the words that any question has, unless there are no others.
func telling(words []string) []string {
	const common = " a an and are at be by can did do doe for from had has have how i in is it me much of on or our show that the there to us was we were what which who with 的 是 了 吗 呢 有 在 多 少 多少 哪 些 哪些 什 么 什么 我 们 我们 请 "
	if kept := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return strings.Contains(common, " "+word+" ") }); len(kept) > 0 {
		return kept
	}
	return words
}

// readings is the term itself if it is known, and else the terms that it starts or misspells.
func (x *Index) readings(word string) map[string]float64 {
	if x.postings[word] != nil {
		return map[string]float64{word: 1}
	}
	near := map[string]float64{}
	if first := []rune(word)[0]; len(word) < 3 || unspaced(first) || unicode.IsDigit(first) {
		return near
	}
	typos := min((len(word)+1)/4, 2)
	for term := range x.postings {
		gap := len(term) - len(word)
		if strings.HasPrefix(term, word) || (max(gap, -gap) <= typos && levenshtein.ComputeDistance(word, term) <= typos) {
			near[term] = 0.5
		}
	}
	return near
}

func unspaced(r rune) bool {
	return r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

// terms splits snake_case and camelCase and stems English. Chinese and Japanese have no spaces, so
// each character, and each pair, is a term.
func terms(text string) (found []string) {
	var word []rune
	end := func() {
		if len(word) > 0 {
			stem := snowballstem.NewEnv(strings.ToLower(string(word)))
			english.Stem(stem)
			found, word = append(found, stem.Current()), word[:0]
		}
	}
	previous := ' '
	for _, r := range text {
		switch {
		case unspaced(r):
			if end(); unspaced(previous) {
				found = append(found, string([]rune{previous, r}))
			}
			found = append(found, string(r))
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			end()
		case (unicode.IsUpper(r) && unicode.IsLower(previous)) || unicode.IsDigit(r) != unicode.IsDigit(previous):
			end()
			fallthrough
		default:
			word = append(word, r)
		}
		previous = r
	}
	end()
	return found
}
