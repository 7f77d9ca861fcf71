CREATE TABLE samples (id INTEGER, i INTEGER, d DECIMAL(10,2), f DOUBLE, s VARCHAR, b BOOLEAN, dt DATE, ts TIMESTAMP, tz TIMESTAMPTZ, doc VARCHAR, iso VARCHAR);
INSERT INTO samples VALUES
  (1, 7, 2.50, 0.5, 'Éa-b-c', TRUE, '2024-01-31', '2024-03-09 23:59:30', '2024-03-10 06:30:00+00', '{"a": {"b": "x"}, "n": [1, 2]}', '2024-02-29'),
  (2, -7, -1.25, 4, ' a\b% ', FALSE, '2023-01-01', '2023-12-31 00:00:05', '2024-11-03 06:30:00+00', '{"a": {"b": null}}', '1999-12-31'),
  (3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
