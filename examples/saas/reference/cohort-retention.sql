WITH cohorts AS (
  SELECT account_id, DATE_TRUNC('month', MIN(invoice_date))::DATE AS cohort FROM invoices GROUP BY 1
), sizes AS (
  SELECT cohort, COUNT(*) AS size FROM cohorts GROUP BY 1
), paying AS (
  SELECT cohort, month, COUNT(*) AS accounts
  FROM (
    SELECT DISTINCT account_id, DATE_TRUNC('month', invoice_date)::DATE AS month
    FROM invoices
    WHERE invoice_date >= DATE '2024-01-01' AND invoice_date < DATE '2024-05-01'
  )
  JOIN cohorts USING (account_id)
  GROUP BY 1, 2
)
SELECT cohort, month, size, accounts, ROUND(accounts / size, 2)
FROM paying JOIN sizes USING (cohort)
ORDER BY 1, 2
