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
		`"Grand Total" is a total`:      "shop,amount\na,1\nb,2\nGrand Total,3\nSource: the till,\n",
		`"East Total" is a total`:       "shop,amount\na,1\nb,2\nEast Total,3\nc,5\nWest Total,5\n",
		`"Subtotal" is a total`:         "shop,amount\na,1.33\nb,20.33\nSubtotal,21.67\nc,5\n",
		`"Total sales" is a total`:      "shop,amount\nTotal sales,3\na,1\nb,2\n",
		`"Gesamtergebnis"`:              "shop;amount\na;1\nb;2\nGesamtergebnis;3\n",
		`"at the end" is a total`:       "shop,town,amount\na,x,10\nb,y,50\n,,60\n",
		`"E Total" is a total`:          "region,item,amount\nE,a,10\nE,b,20\nE Total,,30\nW,Colgate Total,5\nW,b,6\nW Total,,11\n",
		`"E" is a total`:                "region,item,amount\nE,a,10\nE,b,20\nE,,30\nW,c,5\nW,,5\n",
		`"All shops" is a total`:        "shop,amount\na,10\nb,50\nAll shops,60\n",
		`others in the column "units"`:  "year,units\n2022,1\n2023,2\n,3\n",
		`"Average", looks like`:         "shop,amount\na,10\nb,30\nAverage,20\n",
		`"Smith,John" has more cells`:   "name\nAnn\nSmith, John\nBob\nCy\n",
		`"1.250" could be`:              "shop\tamount\na\t1.250\nb\t980\n",
		"header stands again":           "name,town\nAnn,Rome\nname,town\nBob,Oslo\n",
		`"name" could be a title`:       "name,,\nann,paris,red\nbob,rome,blue\n",
		`"tags" could be a title`:       "tags\na|b\nc|d\n",
		`"ann,2024-01-01,10" should`:    "ann,2024-01-01,10\nbob,2024-01-02,20\n",
		`if "a,b" is the header`:        "a,b\n1,2,3,4,5\n",
	} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			if got := load(t, content); !strings.HasPrefix(got, "t.CSV: ") || !strings.Contains(got, cause) {
				t.Errorf("got %.300s", got)
			}
		})
	}
}

func TestLookAlikesAreReadAsMeant(t *testing.T) {
	for content, want := range map[string]string{
		",city\n0,Oslo\n1,Lima\n":                                                                        "column1 BIGINT, city VARCHAR: 0|Oslo; 1|Lima",
		"Towns\nname,land\nOslo,NO\n":                                                                    "name VARCHAR, land VARCHAR: Oslo|NO",
		"Towns,\n,\nname,land\nOslo,NO\n":                                                                "name VARCHAR, land VARCHAR: Oslo|NO",
		"Sales\nshop,2023,2024\na,1,2\n":                                                                 "shop VARCHAR, 2023 BIGINT, 2024 BIGINT: a|1|2",
		"item,units\nsoap,4\nColgate Total,7\ntea,2\n":                                                   "item VARCHAR, units BIGINT: soap|4; Colgate Total|7; tea|2",
		"id,item,units\n1,tea,1\n2,Dim Sum,1\n3,Total loss,2\n4,soap,1\n":                                "3|Total loss|2; 4|soap|1",
		"id,status,amount\n1,a,10\n2,b,20\n3,,30\n":                                                      "2|b|20; 3|30",
		"firm,land,sales\nShell,UK,300\nEni,IT,50\nTotal,FR,75\n":                                        "Total|FR|75",
		"name,town,land\nC1,Oslo,NO\nC3,,\n":                                                             "C1|Oslo|NO; C3",
		"land,0-17,2023\nA,5,1987\nB,6,40\n":                                                             "0-17 BIGINT, 2023 BIGINT: A|5|1987",
		"change,caller,version,sales_per_day\n+5.5,+4930123456,1.1,35000\n-3.1,+4930123457,1.10,41000\n": "change DECIMAL(18,1), caller VARCHAR, version VARCHAR, sales_per_day BIGINT: 5.5|",
		"host,tag,size\n192.168.100.200,1E5,1.5E3\n":                                                     "host VARCHAR, tag VARCHAR, size DOUBLE: 192.168.100.200|1E5|1500.0",
		"id,fee\n1,$5\n2, $ -   \n3,-\n":                                                                 "id BIGINT, fee BIGINT: 1|5; 2|0; 3",
		"id,seen\n1,2024-01-05 10:00:00.123456000\n":                                                     "id BIGINT, seen TIMESTAMP: 1|2024-01-05 10:00:00.123456",
		"id,seen\n1,2024-01-05 10:00:00 UTC\n2,2024-01-05 11:00:00+01\n":                                 "seen TIMESTAMP WITH TIME ZONE",
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			if got := load(t, content); !strings.Contains(got, want) {
				t.Errorf("got %s", got)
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
