SELECT region, SUM(amount), ROUND(SUM(amount) / SUM(SUM(amount)) OVER (), 3)
FROM invoices LEFT JOIN accounts USING (account_id)
GROUP BY 1
ORDER BY 1
