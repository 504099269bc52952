/** Every release, oldest first. docs/releases.md says how to add one. */
export const RELEASES = [
  {
    format: 1,
    commit: "2bd19438b6aa57b8314d9d96a26335afacf335b1",
    /** The folder whose writer.js drives that commit's code. */
    folder: "format-1",
    /** The books that its writer makes besides the random ones. */
    stories: ["sample", "script", "since corrected", "rolled forward in July"],
    /** The packages that its source imports. */
    packages: ["@noble/hashes", "commander", "decimal.js", "fflate", "immutable", "papaparse", "valibot"],
    /** The SHA-256 of all that it writes and answers by default, with the packages that it was locked to. */
    fingerprint: "68619b3b9c5f231cbe3878d4609a89d26a2b1f012918c8ead25f90380af9dbfe",
    /** The SHA-256 of each file in test/fixtures/ that it was released with. */
    fixtures: {
      "format-1.xlsx": "64a8e5a1006776bc53f18ed48e815e73a6a77928224f5b3238f0dc5b1493d234",
      "vectors.json": "bc9128c0550254fc8a6bb52e9b56211403e1851bec42a24d21e61462ab1b0244",
    },
  },
];
