-- The eight TPC-H tables, with 60,175 line items.
CALL dbgen(sf = 0.01);
