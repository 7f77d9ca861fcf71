-- A visit counts for 28 days or until the user's next one, so the count is a running sum of starts and stops.
WITH visits AS (
  SELECT DISTINCT user_id, make_timestamp(epoch_us(occurred_at))::DATE AS day
  FROM events
  WHERE occurred_at >= TIMESTAMPTZ '2024-02-03 00:00:00+00' AND occurred_at < TIMESTAMPTZ '2024-03-08 00:00:00+00'
), spans AS (
  SELECT day, stop, COUNT(*) AS users
  FROM (SELECT day, LEAST(day + 28, LEAD(day) OVER (PARTITION BY user_id ORDER BY day)) AS stop FROM visits)
  GROUP BY 1, 2
), changes AS (
  SELECT day, users AS active, users AS change FROM spans
  UNION ALL
  SELECT stop, 0, -users FROM spans
)
SELECT day, SUM(active), SUM(SUM(change)) OVER (ORDER BY day)
FROM changes
GROUP BY day
QUALIFY day >= DATE '2024-03-01' AND day < DATE '2024-03-08'
ORDER BY 1
