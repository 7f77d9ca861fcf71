-- The tables of seed.sql for the benchmark: 200,000 accounts, and 10 million rows in each of the other
-- four, over 2023 and 2024. Rows are in time order, as they are in a table that is appended to.
CREATE TABLE accounts AS
SELECT n::INTEGER AS account_id, 'Account ' || n AS name, ['Americas', 'Asia', 'Europe'][1 + n % 3] AS region
FROM range(200000) AS series(n);

-- Ten periods of 73 days for each of an account's five subscriptions. One period in eight ends early
-- for all five, which makes churn and returns.
CREATE TABLE subscriptions AS
SELECT n::INTEGER AS subscription_id, account_id, started,
  CASE WHEN hash(account_id, period) % 8 = 0 THEN started + 20 WHEN period < 9 THEN started + 73 END AS ended,
  (10 + hash(n) % 200)::DECIMAL(10, 2) AS monthly_fee
FROM (
  SELECT n, n // 1000000 AS period, (n % 1000000 // 5)::INTEGER AS account_id, DATE '2023-01-01' + (n * 730 // 10000000)::INTEGER AS started
  FROM range(10000000) AS series(n)
);

-- Accounts arrive over time, so that there is a cohort for every month.
CREATE TABLE invoices AS
SELECT n::INTEGER AS invoice_id, (hash(n) % (1 + n // 50)::UBIGINT)::INTEGER AS account_id,
  DATE '2023-01-01' + (n * 731 // 10000000)::INTEGER AS invoice_date,
  CASE WHEN n % 10 = 0 THEN 'services' ELSE 'subscription' END AS kind,
  ((hash(n + 1) % 50000)::INTEGER * 0.01)::DECIMAL(10, 2) AS amount
FROM range(10000000) AS series(n);

CREATE TABLE events AS
SELECT n::INTEGER AS event_id, user_id // 2 AS account_id, user_id, to_timestamp(1672531200 + n * 731 * 86400 // 10000000) AS occurred_at
FROM (SELECT n, (hash(n) % 400000)::INTEGER AS user_id FROM range(10000000) AS series(n));

CREATE TABLE credit_snapshots AS
SELECT (n % 100000)::INTEGER AS account_id, DATE '2023-01-06' + (n // 100000 * 7)::INTEGER AS snapshot_date,
  (hash(n) % 1000)::DECIMAL(10, 2) AS credit
FROM range(10000000) AS series(n);
