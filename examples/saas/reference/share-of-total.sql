SELECT region, SUM(amount), ROUND(SUM(amount) / SUM(SUM(amount)) OVER (), 3)
FROM (SELECT account_id, SUM(amount) AS amount FROM invoices GROUP BY 1)
LEFT JOIN accounts USING (account_id)
GROUP BY 1
ORDER BY 1
