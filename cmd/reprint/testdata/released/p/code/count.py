import os

with open(os.environ["REPRINT_OUT"] + "/values.json", "w") as out:
    out.write('{"n": 3}')
