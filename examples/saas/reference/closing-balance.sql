WITH daily AS (
  SELECT snapshot_date, SUM(credit) AS credit
  FROM credit_snapshots
  WHERE snapshot_date >= DATE '2024-01-01' AND snapshot_date < DATE '2024-07-01'
  GROUP BY 1
)
SELECT DATE_TRUNC('month', snapshot_date)::DATE, arg_min(credit, snapshot_date), arg_max(credit, snapshot_date)
FROM daily
GROUP BY 1
ORDER BY 1
