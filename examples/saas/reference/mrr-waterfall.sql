-- A period adds its fee in the month that it starts and takes it away in the month that it ends, so an
-- account's MRR is a running sum. Whatever started earlier is gathered in December.
WITH periods AS (
  SELECT account_id, started, ended, monthly_fee
  FROM subscriptions
  WHERE started < DATE '2024-07-01' AND (ended IS NULL OR ended >= DATE '2024-01-01')
), changes AS (
  SELECT account_id, DATE_TRUNC('month', day)::DATE AS month, SUM(fee) AS change
  FROM (
    SELECT account_id, GREATEST(started, DATE '2023-12-01') AS day, monthly_fee AS fee FROM periods
    UNION ALL
    SELECT account_id, ended, -monthly_fee FROM periods WHERE ended < DATE '2024-07-01'
  )
  GROUP BY 1, 2
), balances AS (
  SELECT month, change, SUM(change) OVER (PARTITION BY account_id ORDER BY month ROWS UNBOUNDED PRECEDING) AS closing
  FROM changes
)
SELECT month,
  SUM(SUM(change)) OVER (ORDER BY month) - SUM(change),
  SUM(IF(closing = change, change, 0)),
  SUM(IF(change > 0 AND closing > change, change, 0)),
  SUM(IF(change < 0 AND closing > 0, change, 0)),
  SUM(IF(closing = 0, change, 0)),
  SUM(SUM(change)) OVER (ORDER BY month)
FROM balances
GROUP BY month
QUALIFY month >= DATE '2024-01-01'
ORDER BY 1
