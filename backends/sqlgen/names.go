package sqlgen

import (
	"strings"
	"sync"

	"dosi/ir"
)

// reservedWords holds what any supported warehouse refuses as a bare name. One list serves all,
// since quoting a word that needs none changes nothing.
const reservedWords = `accessible account add aes128 aes256 all allowoverwrite alter analyse analyze and anti any array as asc asensitive asof
assert_rows_modified asymmetric at authorization az64 backup before between bigint binary bitmap blanksasnull blob both by bytedict bzip2 call cascade case cast
change char character check collate collation column compaction concurrently condition connect connection constraint contains continue convert create credentials
cross cube cume_dist current current_catalog current_date current_path current_role current_schema current_time current_timestamp current_user cursor database
databases day_hour day_microsecond day_minute day_second deallocate dec decimal declare default deferrable define deflate defrag delayed delete delta delta32k
dense_rank desc describe deterministic disable distinct distinctrow div do double drop dual each else elseif empty emptyasnull enable enclosed encode encrypt encryption end enum
escape escaped except exclude execute exists exit explain explicit external extract false fetch filter final first_value float float4 float8 following for force foreign format freeze from full
fulltext function generated get glob global grant group grouping groups gscluster gzip hash having high_priority hll hour_microsecond hour_minute hour_second identity if ignore ilike
in increment index infile initially inner inout insensitive insert int int1 int2 int3 int4 int8 integer intersect interval into is isnull issue iterate join json json_array
json_exists json_object json_query json_table json_value key keys kill lag lambda language largeint last_value lateral lead leading leave left library like limit linear lines listagg load
localtime localtimestamp lock long longblob longtext lookup loop low_priority lun luns lzo lzop manual match match_condition match_recognize maxvalue mediumblob mediumint mediumtext merge
minus minute_microsecond minute_second mod modifies mostly16 mostly32 mostly8 natural new no normalize not notnull nth_value ntile null nulls numeric of off offline offset oid old on only
open optimize option optionally or order organization out outer outfile over overlaps parallel partition percent percent_rank percentile permissions pivot pivot_longer pivot_wider placing
positional preceding precision prepare prewhere primary procedure proto purge qualify range rank raw read readratio reads real recover recursive references regexp rejectlog release rename repeat
replace require resignal resort respect restore restrict return returning revoke right rlike rollup row row_number rows sample schema schemas second_microsecond select semi sensitive separator session_user set settings
show signal similar skip smallint snapshot some spatial specific sql sqlexception sqlstate sqlwarning ssl start starting stored straight_join struct summarize symmetric sysdate system system_user table
tablesample tag tdes terminated text text255 text32k then time timestamp tinyblob tinyint tinytext to top trailing treat trigger trim true truncatecolumns try_cast uescape unbounded undo union unique unknown unlock unnest
unpack unpivot unsigned update usage use user using utc_date utc_time utc_timestamp values varbinary varchar varcharacter variadic varying verbose view virtual wallet when whenever where while window with
within without write xor year_month zerofill
account_lock account_unlock admin append auto backend binlog cancel clean constraint_light_change_process current_user_id decimal128 decimal32 decimal64 decimalv2 decommission
deferred disk distributed distribution dropp dump duplicate enter export extended first follower frontend functions globaldict256 globaldict64k grants grouping_id host
immediate install intermediate last list mostly13 no_write_to_binlog observer overwrite play rebalance repair replica role roles set_var sets signed sql_big_result
sql_block_rule sql_calc_found_rows sql_small_result superuser switch sync tablet tablets trash type_cast unescape uninstall whitelist workload`

var reserved = sync.OnceValue(func() map[string]struct{} {
	words := make(map[string]struct{}, 512)
	for word := range strings.FieldsSeq(reservedWords) {
		words[word] = struct{}{}
	}
	return words
})

func needsQuotes(name string) bool {
	_, isReserved := reserved()[strings.ToLower(name)]
	// Trino and Athena do not take a leading underscore everywhere.
	return isReserved || !ir.IsPlainName(name) || name[0] == '_'
}

func (p *printer) quoted(name string) { p.write(p.Quote, p.EscapeName(name), p.Quote) }

// alias writes a name that the query itself introduces.
func (p *printer) alias(name string) {
	if needsQuotes(name) {
		p.quoted(name)
	} else {
		p.write(name)
	}
}

// physical writes the name of a table or a column. One that the model did not quote must find what
// it would have found unquoted.
func (p *printer) physical(name ir.Name) {
	switch {
	case name.Quoted:
		p.quoted(name.Text)
	case !needsQuotes(name.Text):
		p.write(name.Text)
	default:
		p.quoted(strings.Map(func(r rune) rune {
			if p.FoldsToUpper && r >= 'a' && r <= 'z' || p.FoldsToLower && r >= 'A' && r <= 'Z' {
				return r ^ 0x20
			}
			return r
		}, name.Text))
	}
}
