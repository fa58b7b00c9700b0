declare i64 @thalweg_poll(i64)
declare i64 @llvm.smin.i64(i64, i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v50 = alloca i1
  %v56 = alloca [8432 x i8], align 64
  %v57 = alloca i64
  %v63 = alloca i64
  %v77 = alloca i64
  %v102 = alloca i64
  %v114 = alloca i64
  %v115 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 120
  %v20 = load i64, ptr %v19
  %v21 = inttoptr i64 %v20 to ptr
  %v22 = getelementptr i8, ptr %v3, i64 112
  %v23 = load i64, ptr %v22
  %v24 = add i64 %a0, 112
  %v25 = inttoptr i64 %v24 to ptr
  %v26 = getelementptr i8, ptr %v25, i64 16
  %v27 = load i64, ptr %v26
  %v28 = getelementptr i8, ptr %v25, i64 24
  %v29 = load i64, ptr %v28
  %v30 = inttoptr i64 %v27 to ptr
  %v31 = load i64, ptr %v30
  %v32 = inttoptr i64 %v29 to ptr
  %v33 = load i64, ptr %v32
  %v34 = icmp eq i64 %v16, 30
  %v35 = and i1 true, %v34
  %v36 = icmp eq i64 %v18, 1
  %v37 = icmp slt i64 30, 2
  %v38 = or i1 %v36, %v37
  %v39 = icmp eq i64 30, 0
  %v40 = or i1 %v38, %v39
  %v41 = and i1 %v35, %v40
  %v42 = icmp eq i64 %v31, 33
  %v43 = and i1 %v41, %v42
  %v44 = icmp eq i64 %v33, 1
  %v45 = icmp slt i64 33, 2
  %v46 = or i1 %v44, %v45
  %v47 = icmp eq i64 33, 0
  %v48 = or i1 %v46, %v47
  %v49 = and i1 %v43, %v48
  store i1 %v49, ptr %v50
  %v51 = load i1, ptr %v50
  %v52 = xor i1 %v51, -1
  br i1 %v52, label %b53, label %b54, !prof !0
b53:
  ret i64 -1
b55:
  br label %b54
b54:
  store i64 0, ptr %v57
  br label %b58
b58:
  %v60 = load i64, ptr %v57
  %v61 = icmp sge i64 %v60, 31
  br i1 %v61, label %b59, label %b62
b62:
  store i64 0, ptr %v63
  %v69 = mul i64 %v60, 272
  %v71 = getelementptr i8, ptr %v56, i64 %v69
  br label %b64
b64:
  %v66 = load i64, ptr %v63
  %v67 = icmp sge i64 %v66, 1
  br i1 %v67, label %b65, label %b68
b68:
  %v70 = mul i64 %v66, 256
  %v72 = getelementptr i8, ptr %v71, i64 %v70
  store <32 x i64> splat (i64 0), ptr %v72, align 1
  %v73 = add nsw i64 %v66, 1
  store i64 %v73, ptr %v63
  br label %b64
b65:
  %v74 = getelementptr i8, ptr %v71, i64 208
  store <8 x i64> splat (i64 0), ptr %v74, align 1
  store i64 %v60, ptr %v71, align 1
  %v75 = add nsw i64 %v60, 1
  store i64 %v75, ptr %v57
  br label %b58
b59:
  %v76 = add <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7>, splat (i64 26)
  store i64 0, ptr %v77
  br label %b78
b78:
  %v80 = load i64, ptr %v77
  %v81 = icmp sge i64 %v80, 1
  br i1 %v81, label %b79, label %b82
b82:
  %v83 = mul i64 %v80, 256
  %v84 = getelementptr i8, ptr %v56, i64 %v83
  %v85 = mul i64 %v80, 32
  %v86 = insertelement <1 x i64> poison, i64 %v85, i32 0
  %v87 = shufflevector <1 x i64> %v86, <1 x i64> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v88 = add <32 x i64> %v87, <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i64 9, i64 10, i64 11, i64 12, i64 13, i64 14, i64 15, i64 16, i64 17, i64 18, i64 19, i64 20, i64 21, i64 22, i64 23, i64 24, i64 25, i64 26, i64 27, i64 28, i64 29, i64 30, i64 31>
  store <32 x i64> %v88, ptr %v84, align 1
  %v89 = add nsw i64 %v80, 1
  store i64 %v89, ptr %v77
  br label %b78
b79:
  %v90 = getelementptr i8, ptr %v56, i64 208
  store <8 x i64> %v76, ptr %v90, align 1
  %v91 = load i64, ptr %v1
  %v92 = sub i64 %v91, 18960
  store i64 %v92, ptr %v1
  %v93 = load i64, ptr %v1
  %v94 = icmp slt i64 %v93, 0
  br i1 %v94, label %b95, label %b96, !prof !0
b95:
  store i64 524288, ptr %v1
  %v97 = call i64 @thalweg_poll(i64 %a0)
  %v98 = icmp slt i64 %v97, 0
  br i1 %v98, label %b99, label %b100
b99:
  store i64 %v97, ptr %v0
  br label %b2
b101:
  br label %b100
b100:
  br label %b96
b96:
  store i64 1, ptr %v102
  br label %b103
b103:
  %v105 = load i64, ptr %v102
  %v106 = icmp sge i64 %v105, 31
  br i1 %v106, label %b104, label %b107
b107:
  %v108 = getelementptr i8, ptr %v6, i64 %v105
  %v109 = getelementptr i8, ptr %v108, i64 -1
  %v110 = load i8, ptr %v109, align 1
  %v111 = mul i64 %v105, 272
  %v112 = getelementptr i8, ptr %v56, i64 %v111
  %v113 = load i64, ptr %v112, align 1
  store i64 %v113, ptr %v114
  store i64 1, ptr %v115
  br label %b116
b116:
  %v118 = load i64, ptr %v115
  %v119 = icmp sge i64 %v118, 34
  br i1 %v119, label %b117, label %b120
b120:
  %v121 = load i64, ptr %v114
  %v122 = getelementptr i8, ptr %v21, i64 %v118
  %v123 = getelementptr i8, ptr %v122, i64 -1
  %v124 = load i8, ptr %v123, align 1
  %v125 = mul i64 %v118, 8
  %v126 = getelementptr i8, ptr %v112, i64 %v125
  %v127 = getelementptr i8, ptr %v126, i64 -272
  %v128 = load i64, ptr %v127, align 1
  %v129 = getelementptr i8, ptr %v126, i64 -280
  %v130 = load i64, ptr %v129, align 1
  %v131 = add i64 %v128, 1
  %v132 = icmp eq i8 %v110, %v124
  %v133 = select i1 %v132, i64 0, i64 1
  %v134 = add i64 %v130, %v133
  %v135 = call i64 @llvm.smin.i64(i64 %v131, i64 %v134)
  %v136 = add i64 1, %v121
  %v137 = call i64 @llvm.smin.i64(i64 %v135, i64 %v136)
  store i64 %v137, ptr %v126, align 1
  store i64 %v137, ptr %v114
  %v138 = add nsw i64 %v118, 1
  store i64 %v138, ptr %v115
  br label %b116
b117:
  %v139 = load i64, ptr %v114
  %v140 = add nsw i64 %v105, 1
  store i64 %v140, ptr %v102
  br label %b103
b104:
  %v141 = getelementptr i8, ptr %v56, i64 8424
  %v142 = load i64, ptr %v141, align 1
  %v143 = getelementptr i8, ptr %v3, i64 144
  store i64 %v142, ptr %v143
  store i64 0, ptr %v0
  br label %b2
b144:
  br label %b2
b2:
  %v145 = load i64, ptr %v0
  ret i64 %v145
b146:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
