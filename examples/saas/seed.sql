-- Nine made-up accounts, from October 2023 to June 2024.
CREATE TABLE accounts (account_id INTEGER, name VARCHAR, region VARCHAR);
INSERT INTO accounts VALUES
  (1, 'Alder', 'Americas'), (2, 'Birch', 'Europe'), (3, 'Cedar', 'Americas'),
  (4, 'Elm', 'Asia'), (5, 'Fir', 'Europe'), (6, 'Hazel', 'Americas'),
  (7, 'Larch', 'Europe'), (8, 'Maple', 'Asia'), (9, 'Oak', 'Asia');

CREATE TABLE subscriptions (subscription_id INTEGER, account_id INTEGER, started DATE, ended DATE, monthly_fee DECIMAL(10, 2));
INSERT INTO subscriptions VALUES
  -- An upgrade on the first of a month.
  (1, 1, '2023-10-05', '2024-02-01', 100), (2, 1, '2024-02-01', NULL, 250),
  -- A downgrade, then churn.
  (3, 2, '2023-10-18', '2024-03-18', 400), (4, 2, '2024-03-18', '2024-06-18', 150),
  -- Churn and a return.
  (5, 3, '2023-10-25', '2024-01-25', 80), (6, 3, '2024-04-10', NULL, 120),
  -- A second subscription beside the first, for two months.
  (7, 4, '2024-01-08', NULL, 300), (8, 4, '2024-03-08', '2024-05-08', 49.50),
  -- Churn on the first of a month, which counts in that month.
  (9, 5, '2024-01-15', '2024-04-01', 200),
  -- A renewal at the same fee, which is no change.
  (10, 6, '2024-01-22', '2024-04-22', 500), (11, 6, '2024-04-22', NULL, 500),
  (12, 7, '2024-03-04', '2024-06-04', 90), (13, 7, '2024-06-04', NULL, 180),
  -- Come and gone within a month, so in no month's MRR.
  (14, 8, '2024-03-06', '2024-03-27', 60);

-- A subscription is billed on its first day and every month from then.
CREATE TABLE invoices (invoice_id INTEGER, account_id INTEGER, invoice_date DATE, kind VARCHAR, amount DECIMAL(10, 2));
INSERT INTO invoices
SELECT subscription_id * 100 + n, account_id, started + INTERVAL (n) MONTH, 'subscription', monthly_fee
FROM subscriptions, generate_series(0, 8) AS months(n)
WHERE started + INTERVAL (n) MONTH < COALESCE(ended, DATE '2024-07-01');
INSERT INTO invoices VALUES
  (1, 2, '2023-11-02', 'services', 600), (2, 6, '2024-02-12', 'services', 750),
  (3, 4, '2024-02-29', 'services', 125.25), (4, 1, '2024-05-20', 'services', 300);

-- An event about every three hours. The range of users moves, so that some lapse as others arrive.
CREATE TABLE events (event_id INTEGER, account_id INTEGER, user_id INTEGER, occurred_at TIMESTAMPTZ);
INSERT INTO events
SELECT n, 1 + user_id % 8, user_id, TIMESTAMPTZ '2024-01-01 00:00:00+00' + INTERVAL (n * 170 + n * n % 311) MINUTE
FROM (SELECT n, n // 9 + (n * n * n + 7 * n) % 1009 % 150 AS user_id FROM generate_series(1, 1500) AS series(n));

-- Taken on Fridays. Account 3 has none after January, so later balances must leave it out.
CREATE TABLE credit_snapshots (account_id INTEGER, snapshot_date DATE, credit DECIMAL(10, 2));
INSERT INTO credit_snapshots
SELECT account_id, DATE '2024-01-05' + INTERVAL (n) WEEK, account_id * 100 - n % 10 * account_id * 7.5
FROM accounts, generate_series(0, 25) AS weeks(n)
WHERE account_id IN (1, 2, 4) OR (account_id = 3 AND n < 3);
