-- Days are totalled first, so that DATE_TRUNC runs once for each day and not for each row.
WITH monthly AS (
  SELECT DATE_TRUNC('month', invoice_date)::DATE AS month, SUM(amount) AS revenue
  FROM (
    SELECT invoice_date, SUM(amount) AS amount
    FROM invoices
    WHERE invoice_date >= DATE '2023-11-01' AND invoice_date < DATE '2024-07-01'
    GROUP BY 1
  )
  GROUP BY 1
)
SELECT month, revenue, SUM(revenue) OVER (ORDER BY month RANGE INTERVAL 2 MONTH PRECEDING)
FROM monthly
QUALIFY month >= DATE '2024-01-01'
ORDER BY 1
