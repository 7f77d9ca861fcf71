CREATE TABLE "user" (id INTEGER, "select" VARCHAR, "Mixed Case" VARCHAR, team_id INTEGER);
INSERT INTO "user" VALUES
  (1, 'it''s', 'a', 1), (2, 'back\', 'A', 1), (3, '\''; DROP TABLE x; --', 'á', 2), (4, '"`${x}` ? $1 {p} %s @v', 'a ', 9),
  (5, 'two' || chr(10) || 'lines' || chr(9) || '\n', NULL, NULL), (6, '表情😀', 'a', 2);

CREATE TABLE teams (team_id INTEGER, title VARCHAR, city VARCHAR);
INSERT INTO teams VALUES (1, 'red', 'Oslo'), (2, 'blue', 'Lima'), (3, 'green', 'Oslo');

CREATE TABLE m0 (id INTEGER, user_id INTEGER, code VARCHAR, city VARCHAR, day_key INTEGER, day_text VARCHAR, seen TIMESTAMPTZ, big DECIMAL(38,0), exact DECIMAL(30,12));
INSERT INTO m0 VALUES
  (1, 1, 'a', 'Oslo', 20240131, '31/01/2024', '2024-11-03 05:10:00+00', 9007199254740993, 123456789012345.000000000001),
  (2, 1, 'A', 'Oslo', 20240201, '01/02/2024', '2024-11-03 06:10:00+00', 10000000000000000000000, 0.1),
  (3, 4, 'b', 'Lima', 20240229, '29/02/2024', '2024-11-03 06:50:00+00', 1, 0.2),
  (4, 7, NULL, 'Pune', 20240301, '01/03/2024', '2024-11-03 08:00:00+00', NULL, NULL);

CREATE TABLE targets (city VARCHAR, goal INTEGER);
INSERT INTO targets VALUES ('Oslo', 10), ('Oslo', 5), ('Kyiv', 7);
