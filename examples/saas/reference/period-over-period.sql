-- Days are totalled first, so that DATE_TRUNC runs once for each day and not for each row.
WITH monthly AS (
  SELECT DATE_TRUNC('month', invoice_date)::DATE AS month, SUM(amount) AS revenue
  FROM (
    SELECT invoice_date, SUM(amount) AS amount
    FROM invoices
    WHERE invoice_date >= DATE '2023-12-01' AND invoice_date < DATE '2024-07-01'
    GROUP BY 1
  )
  GROUP BY 1
)
SELECT this.month, this.revenue, last.revenue, ROUND((this.revenue / last.revenue - 1)::DECIMAL(18, 9), 3)
FROM monthly AS this
LEFT JOIN monthly AS last ON last.month = this.month - INTERVAL 1 MONTH
WHERE this.month >= DATE '2024-01-01'
ORDER BY 1
