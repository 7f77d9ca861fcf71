package folder

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	_ "github.com/duckdb/duckdb-go/v2"
)

// load gives the columns with their types and then the rows, or the refusal.
func load(t *testing.T, content string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "t.CSV"), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	db, err := sql.Open("duckdb", "")
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if err := Load(t.Context(), db, dir); err != nil {
		return err.Error()
	}
	var got string
	if err := db.QueryRowContext(t.Context(), `SELECT (SELECT string_agg(column_name || ' ' || column_type, ', ') FROM (DESCRIBE t)) || ': ' ||
		COALESCE((SELECT string_agg(line, '; ') FROM (SELECT concat_ws('|', *COLUMNS(*)) AS line FROM t)), '')`).Scan(&got); err != nil {
		t.Fatal(err)
	}
	return got
}

func TestSavedFormsGiveOneTable(t *testing.T) {
	const clean = "day,zip,amount\n2024-01-05,01234,1200.50\n2024-02-13,20095,-8.25\n"
	const want = "day DATE, zip VARCHAR, amount DECIMAL(18,2): 2024-01-05|01234|1200.50; 2024-02-13|20095|-8.25"
	utf16 := "\xff\xfe" + strings.Join(strings.Split(strings.ReplaceAll(clean, ",", "\t"), ""), "\x00") + "\x00"
	for name, content := range map[string]string{
		"clean":           clean,
		"BOM and CRLF":    "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"mixed line ends": strings.Replace(clean, "\n", "\r\n", 1),
		"UTF-16":          utf16,
		"title":           "Sales report\n\n" + clean,
		"sep line":        "sep=,\n" + clean,
		"empty rows":      strings.ReplaceAll(clean, "\n", "\n,,\n\n"),
		"European":        "day;zip;amount\n05.01.2024;01234;1.200,50\n13.02.2024;20095;-8,25\n",
		"American":        "day,zip,amount\n1/5/2024,01234,\"$1,200.50\"\n2/13/2024,20095,($8.25)\n",
		"full width":      strings.Replace(clean, "1200.50", "１２００．５０", 1),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := load(t, content); got != want {
				t.Errorf("got %s\nwant %s", got, want)
			}
		})
	}
}

func TestWhatIsUnclearIsRefused(t *testing.T) {
	many := "id,amount\n" + strings.Repeat("1,2\n", 30_000)
	for cause, content := range map[string]string{
		"could be day, month and year":  "id,day\n1,01/02/2024\n2,03/04/2024\n",
		"could be a number with a":      "id,amount\n1,\"1,200\"\n",
		"looks like a total":            "shop,amount\na,1\nb,2\nTotal,3\n",
		`"12 kg" is not a number`:       many + "2,12 kg\n",
		"a formula that failed":         "id,amount\n1,#DIV/0!\n",
		"count of days":                 "id,sold_on\n1,45296\n",
		"should name the columns":       "1,2\n3,4\n",
		"two columns are named":         "a,A\n1,2\n",
		"has no name":                   "id,shop\n1,East, old\n",
		"Line: 30002":                   many + "1,2,3\n",
		"quote on line 2 is not closed": "id,shop\n1,\"East\n2,West\n",
		"line 2 is not UTF-8":           "id,shop\n1,Caf\xe9\n",
		"several currencies":            "id,amount\n1,$5\n2,€6\n",
		"not numbers or dates of one":   "id,day\n1,1/2/24\n",
		"the file is empty":             "",
	} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			if got := load(t, content); !strings.HasPrefix(got, "t.CSV: ") || !strings.Contains(got, cause) {
				t.Errorf("got %.300s", got)
			}
		})
	}
}

func TestALateFractionWidensTheColumn(t *testing.T) {
	got := load(t, "amount\n"+strings.Repeat("1\n", 30_000)+"2.5\n")
	if !strings.HasPrefix(got, "amount DECIMAL(18,1): 1.0;") || !strings.HasSuffix(got, "; 2.5") || strings.Count(got, ";") != 30_000 {
		t.Errorf("got %.100s", got)
	}
}
