// Stands in for bin/wb.js under with-warm-wb.js, which runs the command.
const chunks = [];
require("node:net")
  .connect(process.env.WB_SOCKET)
  .end(JSON.stringify(process.argv.slice(2)))
  .on("data", (chunk) => chunks.push(chunk))
  .on("end", () => {
    const { stdout, stderr, status } = JSON.parse(Buffer.concat(chunks));
    process.stdout.write(stdout);
    process.stderr.write(stderr);
    process.exitCode = status;
  });
