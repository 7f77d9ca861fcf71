-- Days are totalled first, so that DATE_TRUNC runs once for each day and not for each row.
WITH monthly AS (
  SELECT DATE_TRUNC('month', invoice_date) AS month, SUM(amount) AS revenue
  FROM (
    SELECT invoice_date, SUM(amount) AS amount
    FROM invoices
    WHERE kind = 'services' AND invoice_date >= DATE '2024-01-01' AND invoice_date < DATE '2024-07-01'
    GROUP BY 1
  )
  GROUP BY 1
)
SELECT month::DATE, revenue, COALESCE(revenue, 0)
FROM range(DATE '2024-01-01', DATE '2024-07-01', INTERVAL 1 MONTH) AS months(month)
LEFT JOIN monthly USING (month)
ORDER BY 1
