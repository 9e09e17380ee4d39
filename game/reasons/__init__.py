"""What the coach has to say, as data: ideas, facts and grades. `view` puts it into words."""
