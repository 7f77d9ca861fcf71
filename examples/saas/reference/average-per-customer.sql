SELECT region, ROUND(AVG(revenue), 2), MAX(revenue)
FROM (SELECT account_id, SUM(amount) AS revenue FROM invoices GROUP BY 1)
LEFT JOIN accounts USING (account_id)
GROUP BY 1
ORDER BY 1
