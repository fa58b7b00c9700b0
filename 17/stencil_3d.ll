declare i64 @thalweg_poll(i64)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v88 = alloca i1
  %v120 = alloca i64
  %v126 = alloca [4 x i64], align 64
  %v139 = alloca [4 x i64], align 64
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
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v15, i64 16
  %v24 = load i64, ptr %v23
  %v25 = getelementptr i8, ptr %v17, i64 16
  %v26 = load i64, ptr %v25
  %v27 = getelementptr i8, ptr %v3, i64 120
  %v28 = load i64, ptr %v27
  %v29 = inttoptr i64 %v28 to ptr
  %v30 = getelementptr i8, ptr %v3, i64 112
  %v31 = load i64, ptr %v30
  %v32 = add i64 %a0, 112
  %v33 = inttoptr i64 %v32 to ptr
  %v34 = getelementptr i8, ptr %v33, i64 16
  %v35 = load i64, ptr %v34
  %v36 = getelementptr i8, ptr %v33, i64 24
  %v37 = load i64, ptr %v36
  %v38 = inttoptr i64 %v35 to ptr
  %v39 = load i64, ptr %v38
  %v40 = inttoptr i64 %v37 to ptr
  %v41 = load i64, ptr %v40
  %v42 = getelementptr i8, ptr %v38, i64 8
  %v43 = load i64, ptr %v42
  %v44 = getelementptr i8, ptr %v40, i64 8
  %v45 = load i64, ptr %v44
  %v46 = getelementptr i8, ptr %v38, i64 16
  %v47 = load i64, ptr %v46
  %v48 = getelementptr i8, ptr %v40, i64 16
  %v49 = load i64, ptr %v48
  %v50 = icmp eq i64 %v16, 14
  %v51 = and i1 true, %v50
  %v52 = icmp eq i64 %v18, 1568
  %v53 = icmp slt i64 14, 2
  %v54 = or i1 %v52, %v53
  %v55 = icmp eq i64 2744, 0
  %v56 = or i1 %v54, %v55
  %v57 = and i1 %v51, %v56
  %v58 = icmp eq i64 %v20, 14
  %v59 = and i1 %v57, %v58
  %v60 = icmp eq i64 %v22, 112
  %v61 = or i1 %v60, %v53
  %v62 = or i1 %v61, %v55
  %v63 = and i1 %v59, %v62
  %v64 = icmp eq i64 %v24, 14
  %v65 = and i1 %v63, %v64
  %v66 = icmp eq i64 %v26, 8
  %v67 = or i1 %v66, %v53
  %v68 = or i1 %v67, %v55
  %v69 = and i1 %v65, %v68
  %v70 = icmp eq i64 %v39, 14
  %v71 = and i1 %v69, %v70
  %v72 = icmp eq i64 %v41, 1568
  %v73 = or i1 %v72, %v53
  %v74 = or i1 %v73, %v55
  %v75 = and i1 %v71, %v74
  %v76 = icmp eq i64 %v43, 14
  %v77 = and i1 %v75, %v76
  %v78 = icmp eq i64 %v45, 112
  %v79 = or i1 %v78, %v53
  %v80 = or i1 %v79, %v55
  %v81 = and i1 %v77, %v80
  %v82 = icmp eq i64 %v47, 14
  %v83 = and i1 %v81, %v82
  %v84 = icmp eq i64 %v49, 8
  %v85 = or i1 %v84, %v53
  %v86 = or i1 %v85, %v55
  %v87 = and i1 %v83, %v86
  store i1 %v87, ptr %v88
  %v89 = getelementptr i8, ptr %v10, i64 8
  %v90 = load i64, ptr %v89
  %v91 = add i64 %v90, 0
  %v92 = add i64 %v90, 21952
  %v93 = getelementptr i8, ptr %v33, i64 8
  %v94 = load i64, ptr %v93
  %v95 = add i64 %v94, 0
  %v96 = add i64 %v94, 21952
  %v97 = icmp sle i64 %v92, %v95
  %v98 = icmp sle i64 %v96, %v91
  %v99 = or i1 %v97, %v98
  %v100 = or i1 %v55, %v55
  %v101 = or i1 %v99, %v100
  %v102 = load i1, ptr %v88
  %v103 = and i1 %v102, %v101
  store i1 %v103, ptr %v88
  %v104 = load i1, ptr %v88
  %v105 = xor i1 %v104, -1
  br i1 %v105, label %b106, label %b107, !prof !0
b106:
  ret i64 -1
b108:
  br label %b107
b107:
  %v109 = load i64, ptr %v1
  %v110 = sub i64 %v109, 113765
  store i64 %v110, ptr %v1
  %v111 = load i64, ptr %v1
  %v112 = icmp slt i64 %v111, 0
  br i1 %v112, label %b113, label %b114, !prof !0
b113:
  store i64 524288, ptr %v1
  %v115 = call i64 @thalweg_poll(i64 %a0)
  %v116 = icmp slt i64 %v115, 0
  br i1 %v116, label %b117, label %b118
b117:
  store i64 %v115, ptr %v0
  br label %b2
b119:
  br label %b118
b118:
  br label %b114
b114:
  store i64 0, ptr %v120
  %v127 = getelementptr i8, ptr %v126, i64 8
  %v128 = getelementptr i8, ptr %v126, i64 16
  %v129 = getelementptr i8, ptr %v126, i64 24
  %v130 = ptrtoint ptr %v126 to i64
  %v131 = icmp sgt i64 144, 0
  %v140 = getelementptr i8, ptr %v139, i64 8
  %v141 = getelementptr i8, ptr %v139, i64 16
  %v142 = getelementptr i8, ptr %v139, i64 24
  %v143 = ptrtoint ptr %v139 to i64
  br label %b121
b121:
  %v123 = load i64, ptr %v120
  %v124 = icmp sge i64 %v123, 5
  br i1 %v124, label %b122, label %b125
b125:
  store ptr %v6, ptr %v126
  store i64 %v8, ptr %v127
  store ptr %v29, ptr %v128
  store i64 %v31, ptr %v129
  br i1 %v131, label %b132, label %b133
b132:
  %v134 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line53 to i64), i64 %v130, i64 %a0, i64 144, i64 11376, i64 1)
  %v135 = icmp ne i64 %v134, 0
  br i1 %v135, label %b136, label %b137, !prof !0
b136:
  store i64 %v134, ptr %v0
  br label %b2
b138:
  br label %b137
b137:
  br label %b133
b133:
  store ptr %v6, ptr %v139
  store i64 %v8, ptr %v140
  store ptr %v29, ptr %v141
  store i64 %v31, ptr %v142
  br i1 %v131, label %b144, label %b145
b144:
  %v146 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task2_line61 to i64), i64 %v143, i64 %a0, i64 144, i64 11376, i64 1)
  %v147 = icmp ne i64 %v146, 0
  br i1 %v147, label %b148, label %b149, !prof !0
b148:
  store i64 %v146, ptr %v0
  br label %b2
b150:
  br label %b149
b149:
  br label %b145
b145:
  %v151 = add nsw i64 %v123, 1
  store i64 %v151, ptr %v120
  br label %b121
b122:
  store i64 0, ptr %v0
  br label %b2
b152:
  br label %b2
b2:
  %v153 = load i64, ptr %v0
  ret i64 %v153
b154:
  unreachable
}
define internal i64 @task1_line53(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v13 = alloca i64
  %v50 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = add i64 0, %a2
  %v12 = add i64 0, %a3
  store i64 %v11, ptr %v13
  br label %b14
b14:
  %v16 = load i64, ptr %v13
  %v17 = icmp sge i64 %v16, %v12
  br i1 %v17, label %b15, label %b18
b18:
  %v19 = sub i64 %v16, 0
  %v20 = mul i64 %v16, 112
  %v21 = ashr i64 %v16, 63
  %v22 = xor i64 %v16, %v21
  %v23 = udiv i64 %v22, 12
  %v24 = xor i64 %v23, %v21
  %v25 = mul i64 %v24, 224
  %v26 = getelementptr i8, ptr %v4, i64 %v20
  %v27 = getelementptr i8, ptr %v26, i64 %v25
  %v28 = getelementptr i8, ptr %v27, i64 1720
  %v29 = load <8 x double>, ptr %v28, align 1
  %v30 = getelementptr i8, ptr %v27, i64 3288
  %v31 = load <8 x double>, ptr %v30, align 1
  %v32 = getelementptr i8, ptr %v27, i64 152
  %v33 = load <8 x double>, ptr %v32, align 1
  %v34 = getelementptr i8, ptr %v27, i64 1832
  %v35 = load <8 x double>, ptr %v34, align 1
  %v36 = getelementptr i8, ptr %v27, i64 1608
  %v37 = load <8 x double>, ptr %v36, align 1
  %v38 = getelementptr i8, ptr %v27, i64 1728
  %v39 = load <8 x double>, ptr %v38, align 1
  %v40 = getelementptr i8, ptr %v27, i64 1712
  %v41 = load <8 x double>, ptr %v40, align 1
  %v42 = fmul <8 x double> splat (double 0x3FD999999999999A), %v29
  %v43 = fadd <8 x double> %v31, %v33
  %v44 = fadd <8 x double> %v43, %v35
  %v45 = fadd <8 x double> %v44, %v37
  %v46 = fadd <8 x double> %v45, %v39
  %v47 = fadd <8 x double> %v46, %v41
  %v48 = fmul <8 x double> splat (double 0x3FB999999999999A), %v47
  %v49 = fadd <8 x double> %v42, %v48
  store i64 0, ptr %v50
  %v72 = getelementptr i8, ptr %v8, i64 %v20
  %v73 = getelementptr i8, ptr %v72, i64 %v25
  br label %b51
b51:
  %v53 = load i64, ptr %v50
  %v54 = icmp sge i64 %v53, 1
  br i1 %v54, label %b52, label %b55
b55:
  %v56 = mul i64 %v53, 64
  %v57 = getelementptr i8, ptr %v27, i64 %v56
  %v58 = getelementptr i8, ptr %v57, i64 1688
  %v59 = load <8 x double>, ptr %v58, align 1
  %v60 = getelementptr i8, ptr %v57, i64 3256
  %v61 = load <8 x double>, ptr %v60, align 1
  %v62 = getelementptr i8, ptr %v57, i64 120
  %v63 = load <8 x double>, ptr %v62, align 1
  %v64 = getelementptr i8, ptr %v57, i64 1800
  %v65 = load <8 x double>, ptr %v64, align 1
  %v66 = getelementptr i8, ptr %v57, i64 1576
  %v67 = load <8 x double>, ptr %v66, align 1
  %v68 = getelementptr i8, ptr %v57, i64 1696
  %v69 = load <8 x double>, ptr %v68, align 1
  %v70 = getelementptr i8, ptr %v57, i64 1680
  %v71 = load <8 x double>, ptr %v70, align 1
  %v74 = getelementptr i8, ptr %v73, i64 %v56
  %v75 = getelementptr i8, ptr %v74, i64 1688
  %v76 = fmul <8 x double> splat (double 0x3FD999999999999A), %v59
  %v77 = fadd <8 x double> %v61, %v63
  %v78 = fadd <8 x double> %v77, %v65
  %v79 = fadd <8 x double> %v78, %v67
  %v80 = fadd <8 x double> %v79, %v69
  %v81 = fadd <8 x double> %v80, %v71
  %v82 = fmul <8 x double> splat (double 0x3FB999999999999A), %v81
  %v83 = fadd <8 x double> %v76, %v82
  store <8 x double> %v83, ptr %v75, align 1
  %v84 = add nsw i64 %v53, 1
  store i64 %v84, ptr %v50
  br label %b51
b52:
  %v85 = getelementptr i8, ptr %v73, i64 1720
  store <8 x double> %v49, ptr %v85, align 1
  %v86 = add nsw i64 %v16, 1
  store i64 %v86, ptr %v13
  br label %b14
b15:
  br label %b2
b2:
  %v87 = load i64, ptr %v0
  ret i64 %v87
b88:
  unreachable
}
define internal i64 @task2_line61(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v13 = alloca i64
  %v50 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = add i64 0, %a2
  %v12 = add i64 0, %a3
  store i64 %v11, ptr %v13
  br label %b14
b14:
  %v16 = load i64, ptr %v13
  %v17 = icmp sge i64 %v16, %v12
  br i1 %v17, label %b15, label %b18
b18:
  %v19 = sub i64 %v16, 0
  %v20 = mul i64 %v16, 112
  %v21 = ashr i64 %v16, 63
  %v22 = xor i64 %v16, %v21
  %v23 = udiv i64 %v22, 12
  %v24 = xor i64 %v23, %v21
  %v25 = mul i64 %v24, 224
  %v26 = getelementptr i8, ptr %v8, i64 %v20
  %v27 = getelementptr i8, ptr %v26, i64 %v25
  %v28 = getelementptr i8, ptr %v27, i64 1720
  %v29 = load <8 x double>, ptr %v28, align 1
  %v30 = getelementptr i8, ptr %v27, i64 3288
  %v31 = load <8 x double>, ptr %v30, align 1
  %v32 = getelementptr i8, ptr %v27, i64 152
  %v33 = load <8 x double>, ptr %v32, align 1
  %v34 = getelementptr i8, ptr %v27, i64 1832
  %v35 = load <8 x double>, ptr %v34, align 1
  %v36 = getelementptr i8, ptr %v27, i64 1608
  %v37 = load <8 x double>, ptr %v36, align 1
  %v38 = getelementptr i8, ptr %v27, i64 1728
  %v39 = load <8 x double>, ptr %v38, align 1
  %v40 = getelementptr i8, ptr %v27, i64 1712
  %v41 = load <8 x double>, ptr %v40, align 1
  %v42 = fmul <8 x double> splat (double 0x3FD999999999999A), %v29
  %v43 = fadd <8 x double> %v31, %v33
  %v44 = fadd <8 x double> %v43, %v35
  %v45 = fadd <8 x double> %v44, %v37
  %v46 = fadd <8 x double> %v45, %v39
  %v47 = fadd <8 x double> %v46, %v41
  %v48 = fmul <8 x double> splat (double 0x3FB999999999999A), %v47
  %v49 = fadd <8 x double> %v42, %v48
  store i64 0, ptr %v50
  %v72 = getelementptr i8, ptr %v4, i64 %v20
  %v73 = getelementptr i8, ptr %v72, i64 %v25
  br label %b51
b51:
  %v53 = load i64, ptr %v50
  %v54 = icmp sge i64 %v53, 1
  br i1 %v54, label %b52, label %b55
b55:
  %v56 = mul i64 %v53, 64
  %v57 = getelementptr i8, ptr %v27, i64 %v56
  %v58 = getelementptr i8, ptr %v57, i64 1688
  %v59 = load <8 x double>, ptr %v58, align 1
  %v60 = getelementptr i8, ptr %v57, i64 3256
  %v61 = load <8 x double>, ptr %v60, align 1
  %v62 = getelementptr i8, ptr %v57, i64 120
  %v63 = load <8 x double>, ptr %v62, align 1
  %v64 = getelementptr i8, ptr %v57, i64 1800
  %v65 = load <8 x double>, ptr %v64, align 1
  %v66 = getelementptr i8, ptr %v57, i64 1576
  %v67 = load <8 x double>, ptr %v66, align 1
  %v68 = getelementptr i8, ptr %v57, i64 1696
  %v69 = load <8 x double>, ptr %v68, align 1
  %v70 = getelementptr i8, ptr %v57, i64 1680
  %v71 = load <8 x double>, ptr %v70, align 1
  %v74 = getelementptr i8, ptr %v73, i64 %v56
  %v75 = getelementptr i8, ptr %v74, i64 1688
  %v76 = fmul <8 x double> splat (double 0x3FD999999999999A), %v59
  %v77 = fadd <8 x double> %v61, %v63
  %v78 = fadd <8 x double> %v77, %v65
  %v79 = fadd <8 x double> %v78, %v67
  %v80 = fadd <8 x double> %v79, %v69
  %v81 = fadd <8 x double> %v80, %v71
  %v82 = fmul <8 x double> splat (double 0x3FB999999999999A), %v81
  %v83 = fadd <8 x double> %v76, %v82
  store <8 x double> %v83, ptr %v75, align 1
  %v84 = add nsw i64 %v53, 1
  store i64 %v84, ptr %v50
  br label %b51
b52:
  %v85 = getelementptr i8, ptr %v73, i64 1720
  store <8 x double> %v49, ptr %v85, align 1
  %v86 = add nsw i64 %v16, 1
  store i64 %v86, ptr %v13
  br label %b14
b15:
  br label %b2
b2:
  %v87 = load i64, ptr %v0
  ret i64 %v87
b88:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
